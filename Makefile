# A new target must be added here, or the check at the end of this file refuses it.
override TARGETS := help test check stress lint exhaustive fuzz bench solution submission
.PHONY: $(TARGETS)

# DIR and RUNS count only on the command line, because the environment may have its own DIR.
# So does a blank CMD, which the judge refuses.
override TYPED := $(foreach it,CMD DIR RUNS,$(if $(filter command,$(origin $(it))),$(it)))
override SETTINGS := \
    $(sort JUDGE SEED TIME_LIMIT MEMORY_LIMIT TYPED_IN $(TYPED) $(if $(strip $(value CMD)),CMD))

# Even after -C, PWD names the folder in which make was typed, until a recipe's shell resets it.
override TYPED_IN := $(value PWD)

# A user's text reaches the tools through the environment, so neither make nor a shell expands it.
$(foreach it,JUDGE CMD $(filter DIR,$(TYPED)),$(eval override $(it) := $$(value $(it))))
export $(SETTINGS)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

test: ## Run the tests
	cargo test

# `exec` puts the judge in the shell's place, so that a SIGTERM to make reaches it.
check: ## Run hops or CMD=... on the tests in samples/ or DIR=...; JUDGE=NAME sets the problem
stress: ## Find an input that CMD=... fails on for JUDGE=NAME; RUNS=100 makes it quick
check stress:
	@cargo build --quiet --release --bin hops
	@exec cargo run --quiet --release --example judge -- $@ $$([ -t 2 ] && echo --progress) \
	    $(foreach it,$(SETTINGS),"$(it)=$$$(it)")

lint: ## Check the formatting, and run clippy with warnings denied
	cargo fmt --check
	cargo clippy --all-targets --test bench -- -D warnings

exhaustive: ## Check hops and the short files against a plain search; takes a quarter of an hour
	cargo test --release --test suite -- exhaustive:: every_knight \
	    --skip a_seeded_slice --skip a_mismatch --include-ignored --nocapture --test-threads 1

# Without the pad, glibc returns the search's arrays to the system after every input.
fuzz: export MALLOC_TOP_PAD_ = 16777216
fuzz: export FUZZ_INPUTS ?= 2000000
fuzz: ## Fuzz the reader at length; FUZZ_INPUTS and FUZZ_SEED may be set
	cargo test --release --test suite --target-dir target/fuzz \
	    --config profile.release.overflow-checks=true -- fuzz:: --nocapture

bench: ## Measure time and memory against the C baselines; needs cc
	@cargo test --quiet --release --test bench

solution: ## Write target/solution.rs, the short file to submit for JUDGE=NAME
submission: ## Write target/submission.rs, all of hops in one file; JUDGE=NAME builds a layout in
solution submission:
	@rm -f target/$@.rs
	@cargo run --quiet --example assemble -- $@ "$$JUDGE"

# Without quotes, the second word of CMD becomes a goal, and half of the command would be judged.
# This check stands last, because it also stops bash's tab completion from reading any further.
$(foreach it,$(filter-out $(TARGETS),$(MAKECMDGOALS)),$(error "$(it)" is no target; see \
    "make help". A setting with a space in it needs quotes, as in CMD='python3 main.py'))
