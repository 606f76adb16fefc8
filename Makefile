# make            build game and library      make check     run the tests
# make deps       install what is missing     make bench     measure
# make play       build and play              make fuzz      fuzz the parsers
# make install    honours PREFIX and DESTDIR  make dist      make a tarball

VERSION = 1.0.0

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
PKG_CONFIG ?= pkg-config
INSTALL ?= install
PYTHON ?= python3
CXXFLAGS ?= -O2
BUILD ?= build

LIBRARIES = ncursesw fmt CLI11 sqlite3 tomlplusplus nlohmann_json libmd
TEST_LIBRARIES = vterm
BOOST_TEST_LIBS ?= -lboost_unit_test_framework

# The library's file, the name that programs load, and the name that they link with.
MAJOR = $(firstword $(subst ., ,$(VERSION)))
ifeq ($(shell uname),Darwin)
SHARED_FILE = libwallkick.$(VERSION).dylib
SHARED_LINKS = libwallkick.$(MAJOR).dylib libwallkick.dylib
SHARED_FLAGS = -dynamiclib -install_name $(LIBDIR)/$(firstword $(SHARED_LINKS)) -Wl,-exported_symbol,'_wallkick_*'
else
SHARED_FILE = libwallkick.so.$(VERSION)
SHARED_LINKS = libwallkick.so.$(MAJOR) libwallkick.so
SHARED_FLAGS = -shared -Wl,-soname,$(firstword $(SHARED_LINKS)) -Wl,--version-script,src/capi/exports.map
endif

# Homebrew keeps these out of the default search paths.
ifneq ($(and $(filter Darwin,$(shell uname)),$(shell command -v brew)),)
BREW := $(shell brew --prefix)
PKG_CONFIG := PKG_CONFIG_PATH=$(BREW)/opt/ncurses/lib/pkgconfig:$(BREW)/opt/sqlite/lib/pkgconfig $(PKG_CONFIG)
BREW_CPPFLAGS = -isystem $(BREW)/include
BREW_LDFLAGS = -L$(BREW)/lib
endif

# Each of these runs pkg-config once, when a recipe first needs it: that is, after `deps`.
once = $(eval $1 := $$(shell $(PKG_CONFIG) $2))$($1)
LIBRARY_CFLAGS = $(call once,LIBRARY_CFLAGS,--cflags $(LIBRARIES))
LIBRARY_LIBS = $(call once,LIBRARY_LIBS,--libs $(LIBRARIES))
TEST_CFLAGS = $(call once,TEST_CFLAGS,--cflags $(TEST_LIBRARIES))
TEST_LIBS = $(call once,TEST_LIBS,--libs $(TEST_LIBRARIES))

# The user's flags come last, so they win.
OWN_FLAGS = -std=c++20 -Wall -Wextra -Wpedantic -Iinclude -DWALLKICK_VERSION='"$(VERSION)"' $(LIBRARY_CFLAGS)
OWN_TEST_FLAGS = -Itest -DBOOST_TEST_DYN_LINK $(TEST_CFLAGS) $(BREW_CPPFLAGS) \
	-DWALLKICK_SOURCE_FOLDER='"$(CURDIR)"' -DWALLKICK_BUILD_FOLDER='"$(abspath $(BUILD))"'
LINK = $(CXX) $(CXXFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARY_LIBS)

objects = $(patsubst %.cpp,$(BUILD)/obj/%.o,$(sort $1))
MAIN = $(call objects,src/app/main.cpp)
CAPI = $(call objects,$(wildcard src/capi/*.cpp))
CORE = $(filter-out $(MAIN) $(CAPI),$(call objects,$(wildcard src/*/*.cpp)))
SHARED = $(CAPI) $(call objects,$(wildcard src/engine/*.cpp) src/bot/landings.cpp src/bot/placements.cpp)
SUPPORT = $(call objects,$(wildcard test/support/*.cpp))
BENCH = $(call objects,$(wildcard test/bench/*.cpp))
TUNE = $(call objects,$(wildcard test/tune/*.cpp))
TESTS = $(filter-out $(SUPPORT) $(BENCH) $(TUNE) $(BUILD)/obj/test/fuzz/%,$(call objects,$(wildcard test/*.cpp test/*/*.cpp)))
PAGES = $(filter-out %.3,$(wildcard man/*.[1-8]))
STAGE = $(BUILD)/stage

.PHONY: all play check bench fuzz dist install install-library uninstall clean deps libraries test-libraries
.DELETE_ON_ERROR:

all: $(BUILD)/wallkick $(BUILD)/$(SHARED_FILE)

play: $(BUILD)/wallkick
	@$(BUILD)/wallkick

check: $(BUILD)/wallkick $(BUILD)/wallkick-test
	$(BUILD)/wallkick-test $(TESTFLAGS)

bench: $(BUILD)/wallkick $(BUILD)/wallkick-bench
	$(BUILD)/wallkick-bench $(BENCHFLAGS)

$(BUILD)/wallkick: $(MAIN) $(CORE)
	$(LINK) $(LDLIBS)

$(BUILD)/$(SHARED_FILE): $(SHARED) src/capi/exports.map
	$(CXX) $(SHARED_FLAGS) $(CXXFLAGS) $(LDFLAGS) -o $@ $(SHARED) $(LDLIBS)

$(SHARED): OWN_FLAGS += -fPIC -fno-semantic-interposition

$(BUILD)/wallkick-test: $(TESTS) $(SUPPORT) $(CORE) $(CAPI) | $(STAGE)/environment
	$(LINK) $(TEST_LIBS) $(BREW_LDFLAGS) $(BOOST_TEST_LIBS) $(LDLIBS)

$(BUILD)/wallkick-bench: $(BENCH) $(SUPPORT) $(CORE) | $(STAGE)/environment
	$(LINK) $(TEST_LIBS) $(LDLIBS)

$(BUILD)/wallkick-tune: $(TUNE) $(CORE)
	$(LINK) $(LDLIBS)

$(BUILD)/obj/src/%.o: src/%.cpp | libraries
	@mkdir -p $(@D)
	$(CXX) $(OWN_FLAGS) $(CPPFLAGS) $(CXXFLAGS) $(LAST_FLAGS) -MMD -MP -c -o $@ $<

# With each of its many inlined temporaries instrumented, this file takes more than ten minutes to compile.
$(BUILD)/obj/src/bot/landings.o: LAST_FLAGS = -fno-sanitize=all

$(BUILD)/obj/test/%.o: test/%.cpp | test-libraries
	@mkdir -p $(@D)
	$(CXX) $(OWN_FLAGS) $(OWN_TEST_FLAGS) $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c -o $@ $<

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d)

# Libraries

missing = { echo "wallkick needs $1, which is missing; 'make deps' installs it" >&2; exit 1; }
find_libraries = for name in $1; do $(PKG_CONFIG) --exists $$name || $(call missing,the library $$name); done
FIND_LIBRARIES = $(CXX) --version >/dev/null 2>&1 || $(call missing,a C++ compiler ($(CXX))); \
	$(PKG_CONFIG) --version >/dev/null 2>&1 || $(call missing,pkg-config); \
	$(call find_libraries,$(LIBRARIES))
FIND_TEST_LIBRARIES = $(call find_libraries,$(TEST_LIBRARIES)); \
	$(CXX) $(BREW_CPPFLAGS) $(CPPFLAGS) -E -x c++ -include boost/test/tools/detail/fwd.hpp /dev/null >/dev/null 2>&1 \
	|| $(call missing,the library Boost.Test); \
	$(CC) --version >/dev/null 2>&1 || $(call missing,a C compiler ($(CC))); \
	$(PYTHON) -c 'import ctypes' 2>/dev/null || $(call missing,Python 3 ($(PYTHON)))

libraries: $(filter deps,$(MAKECMDGOALS))
	@$(FIND_LIBRARIES)

test-libraries: libraries
	@$(FIND_TEST_LIBRARIES)

APT = g++ pkg-config libncurses-dev libfmt-dev libcli11-dev libsqlite3-dev libtomlplusplus-dev nlohmann-json3-dev \
	libmd-dev libboost-test-dev libvterm-dev gcc python3
DNF = gcc-c++ pkgconf-pkg-config ncurses-devel fmt-devel cli11-devel sqlite-devel tomlplusplus-devel json-devel \
	libmd-devel boost-devel libvterm-devel python3
PACMAN = gcc pkgconf ncurses fmt cli11 sqlite tomlplusplus nlohmann-json libmd boost libvterm python
APK = g++ pkgconf ncurses-dev fmt-dev cli11-dev sqlite-dev tomlplusplus-dev nlohmann-json libmd-dev boost-dev libvterm-dev \
	python3
HOMEBREW = pkgconf ncurses fmt cli11 sqlite tomlplusplus nlohmann-json libmd boost libvterm python
SUDO ?= $(if $(filter 0,$(shell id -u)),,sudo)

deps:
	@if ($(FIND_LIBRARIES); $(FIND_TEST_LIBRARIES)) 2>/dev/null; then echo "Nothing is missing."; \
	elif command -v apt-get >/dev/null; then set -x; $(SUDO) apt-get update; \
		$(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $(APT); \
	elif command -v dnf >/dev/null; then set -x; $(SUDO) dnf install -y $(DNF); \
	elif command -v pacman >/dev/null; then set -x; $(SUDO) pacman -S --needed --noconfirm $(PACMAN); \
	elif command -v apk >/dev/null; then set -x; $(SUDO) apk add $(APK); \
	elif command -v brew >/dev/null; then set -x; brew install $(HOMEBREW); \
	else echo "No known package manager. Please install: $(LIBRARIES) $(TEST_LIBRARIES) Boost.Test python3" >&2; \
		exit 1; fi

# Installing

installed_page = $(DESTDIR)$(MANDIR)/man$(subst .,,$(suffix $1))/$(notdir $1)
put = $(INSTALL) -d "$$(dirname "$3")" && $(INSTALL) -m $1 $2 "$3"

COMPLETION = $(DESTDIR)$(DATADIR)/bash-completion/completions/wallkick
SSHD_EXAMPLE = $(DESTDIR)$(DATADIR)/doc/wallkick/sshd_config.example
PC_FILE = $(DESTDIR)$(LIBDIR)/pkgconfig/wallkick.pc
# Linux finds a new library in /usr/local/lib only through the loader's cache.
LDCONFIG ?= $(if $(DESTDIR),,$(if $(filter Linux0,$(shell uname)$(shell id -u)),PATH="$$PATH:/sbin" ldconfig || true))

install: all install-library
	$(call put,755,$(BUILD)/wallkick,$(DESTDIR)$(BINDIR)/wallkick)
	$(foreach page,$(PAGES),$(call put,644,$(page),$(call installed_page,$(page))) &&) true
	$(call put,644,src/app/wallkick.bash,$(COMPLETION))
	$(call put,644,man/sshd_config.example,$(SSHD_EXAMPLE))

install-library: $(BUILD)/$(SHARED_FILE)
	$(call put,755,$<,$(DESTDIR)$(LIBDIR)/$(SHARED_FILE))
	$(foreach link,$(SHARED_LINKS),ln -sf $(SHARED_FILE) "$(DESTDIR)$(LIBDIR)/$(link)" &&) true
	$(call put,644,include/wallkick.h,$(DESTDIR)$(INCLUDEDIR)/wallkick.h)
	$(call put,644,man/libwallkick.3,$(call installed_page,libwallkick.3))
	$(call put,644,src/capi/wallkick.pc.in,$(PC_FILE))
	sed $(foreach name,PREFIX LIBDIR INCLUDEDIR VERSION,-e 's|@$(name)@|$($(name))|') src/capi/wallkick.pc.in >"$(PC_FILE)"
	$(LDCONFIG)

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/wallkick" "$(COMPLETION)" "$(SSHD_EXAMPLE)" "$(DESTDIR)$(INCLUDEDIR)/wallkick.h" \
		"$(PC_FILE)" $(foreach file,$(SHARED_FILE) $(SHARED_LINKS),"$(DESTDIR)$(LIBDIR)/$(file)") \
		$(foreach page,$(PAGES) libwallkick.3,"$(call installed_page,$(page))")
	rmdir "$(DESTDIR)$(DATADIR)/doc/wallkick" 2>/dev/null || true
	$(LDCONFIG)

DIST = wallkick-$(VERSION)

dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -R Makefile README src include test man .ci .clang-format .clang-tidy $(BUILD)/$(DIST)
	cd $(BUILD) && tar -czf $(DIST).tar.gz $(DIST) && rm -rf $(DIST)

# Fuzzing, with clang. What it finds is left in $(BUILD)/fuzz.

FUZZ_TARGETS ?= keys replay rows fumen lobby command
FUZZ_SECONDS ?= 300
FUZZ_CXX ?= clang++
FUZZED = test/fuzz/fuzz.cpp $(wildcard src/engine/*.cpp src/replay/*.cpp) src/bot/finesse.cpp src/app/visitor.cpp \
	src/lobby/message.cpp $(patsubst %,src/play/%.cpp,modes summary technique) \
	$(patsubst %,src/term/%.cpp,decoder key sequences)

$(BUILD)/wallkick-fuzz: $(call objects,$(FUZZED))
	$(LINK) $(LDLIBS)

fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CXX=$(FUZZ_CXX) $(addprefix fuzz-,$(FUZZ_TARGETS)) \
		CXXFLAGS='-O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all'

fuzz-%: $(BUILD)/wallkick-fuzz
	mkdir -p $(BUILD)/$*
	WALLKICK_FUZZ=$* $< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
		-dict=test/fuzz/words.dict -artifact_prefix=$(BUILD)/$*- $(BUILD)/$* $(if $(filter replay,$*),test/data/released)

# The stage: an installed library for tests and benchmarks, and the shell variables with which they use it.

# A sanitized library needs its compiler's runtime, which Python was not linked with.
SANITIZERS = $(filter -fsanitize=%,$(CXXFLAGS))
found_by_compiler = $(firstword $(filter /%,$(foreach name,$1,$(shell $(CXX) -print-file-name=$(name)))))
PRELOAD = $(call found_by_compiler,libclang_rt.asan-$(shell uname -m).so libasan.so):$(call found_by_compiler,libstdc++.so)

$(STAGE)/environment: $(BUILD)/$(SHARED_FILE) include/wallkick.h man/libwallkick.3 src/capi/wallkick.pc.in Makefile
	rm -rf $(STAGE)
	@$(MAKE) -s install-library DESTDIR=$(STAGE) \
		PREFIX=/staged LIBDIR=/staged/lib INCLUDEDIR=/staged/include MANDIR=/staged/share/man
	@printf '%s\n' >$@ \
		'PREFIX=staged' \
		'export LD_LIBRARY_PATH="$$PWD/staged/lib" DYLD_LIBRARY_PATH="$$PWD/staged/lib"' \
		'PKG_CONFIG="$(lastword $(PKG_CONFIG))"' \
		'export PKG_CONFIG_PATH=staged/lib/pkgconfig PKG_CONFIG_SYSROOT_DIR=.' \
		'CC="$(if $(SANITIZERS),$(CXX) $(SANITIZERS) -x c,$(CC))"' \
		'PYTHON="$(if $(SANITIZERS),env ASAN_OPTIONS=detect_leaks=0 LD_PRELOAD=$(PRELOAD) )$(PYTHON)"'

clean:
	rm -rf $(BUILD)
