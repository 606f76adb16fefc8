# Targets for .ci/run. Use: make -f Makefile -f .ci/checks.mk lint-tidy

CODE = $(shell find src include test -name '*.[ch]pp' -o -name '*.[ch]')
PYTHON_FILES = $(shell find src test -name '*.py') $(BUILD)/agent.py
# A folder may include only itself and those before it.
LAYERS = engine replay bot play capi posix term store lobby tbp ui app

programs: $(addprefix $(BUILD)/,wallkick wallkick-test wallkick-bench wallkick-tune)

lint-format:
	clang-format --dry-run -Werror $(CODE)

lint-tidy: $(addprefix tidy/,$(filter %.cpp,$(CODE)))

tidy/%:
	clang-tidy --quiet $* -- $(OWN_FLAGS) $(OWN_TEST_FLAGS)

lint-pages:
	mandoc -Tlint -Wwarning $(PAGES)

$(BUILD)/agent.py: man/libwallkick.3
	sed -n '/example: agent.py$$/,/^\.Ed/p' $< | sed -e '/^\./d' -e 's/\\e/\\/g' >$@

lint-python: $(BUILD)/agent.py
	flake8 --max-line-length 120 $(PYTHON_FILES)
	mypy --strict --cache-dir $(BUILD)/mypy $(PYTHON_FILES)

lint-layers:
	.ci/layers $(LAYERS)
