.PHONY: help test check lint

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

test: ## Run every test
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
	cargo clippy --all-targets -- -D warnings
