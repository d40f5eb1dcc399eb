.PHONY: help test check lint exhaustive fuzz bench submission

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

test: ## Run the tests
	cargo test

check: ## Diff the output for each samples/*.in against its .out
	@cargo build --quiet --release --target-dir target
	@status=0; for input in samples/*.in; do \
	    if target/release/hops < "$$input" > target/check.out; then verdict=ok; else verdict=FAIL; fi; \
	    diff -u --strip-trailing-cr "$${input%.in}.out" target/check.out || verdict=FAIL; \
	    echo "$$verdict $$input"; [ $$verdict = ok ] || status=1; \
	done; exit $$status

lint: ## Check the formatting, and run clippy with warnings denied
	cargo fmt --check
	cargo clippy --all-targets --test bench -- -D warnings

exhaustive: ## Check every legal case against a plain search; takes minutes
	cargo test --release --test exhaustive -- every_ --include-ignored --nocapture --test-threads 1

# Without the pad, glibc returns the search's arrays to the system after every input.
fuzz: export MALLOC_TOP_PAD_ = 16777216
fuzz: export FUZZ_INPUTS ?= 10000000
fuzz: ## Fuzz the reader at length; FUZZ_INPUTS and FUZZ_SEED may be set
	cargo test --release --test fuzz --target-dir target/fuzz \
	    --config profile.release.overflow-checks=true -- --nocapture

bench: ## Measure time and memory against the C baselines; needs cc
	@cargo test --quiet --release --test bench

# Wraps lib.rs in a module, with each `mod x;` replaced by its file, then appends main.rs.
# Indenting with tabs saves a tenth of the 50,000 bytes that the strictest judge allows.
define FLATTEN
function emit(line, tabs) { while (sub(/^    /, "", line)) tabs = tabs "\t"; print tabs line }
BEGIN { judge = ENVIRON["JUDGE"]; print "pub mod hops {" }
FNR == 1 && NR > 1 { print "}\n" }
/^mod [a-z_]+;$$/ {
    name = substr($$2, 1, length($$2) - 1)
    print "mod " name " {"
    while ((getline line < ("src/" name ".rs")) > 0) emit(line)
    print "}\n"
    next
}
/^const BUILT_IN/ && judge != "" { $$NF = "&[\"--judge=" judge "\"];" }
{ emit($$0) }
endef
export FLATTEN JUDGE

# The draft gets its final name only once it has compiled and accepted its judge.
submission: ## Write target/submission.rs, one file to submit; JUDGE=NAME builds a layout in
	@rm -f target/submission.rs
	@mkdir -p target/draft
	@awk "$$FLATTEN" src/lib.rs src/main.rs > target/draft/main.rs
	@rustc --out-dir target/draft target/draft/main.rs
	@target/draft/main < /dev/null
	@mv target/draft/main.rs target/submission.rs
	@echo "Wrote target/submission.rs for $${JUDGE:-a layout detected from the input}"
