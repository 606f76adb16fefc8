# make            build build/wallkick        make check     run the tests
# make deps       install what is missing     make bench     measure
# make play       build and play              make install   honours PREFIX and DESTDIR

VERSION = 1.0.0

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
PKG_CONFIG ?= pkg-config
INSTALL ?= install
CXXFLAGS ?= -O2
BUILD ?= build

LIBRARIES = ncursesw fmt CLI11 sqlite3 tomlplusplus nlohmann_json libmd
TEST_LIBRARIES = vterm
BOOST_TEST_LIBS ?= -lboost_unit_test_framework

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
CORE = $(filter-out $(MAIN),$(call objects,$(wildcard src/*/*.cpp)))
SUPPORT = $(call objects,$(wildcard test/support/*.cpp))
BENCH = $(call objects,$(wildcard test/bench/*.cpp))
TUNE = $(call objects,$(wildcard test/tune/*.cpp))
TESTS = $(filter-out $(SUPPORT) $(BENCH) $(TUNE) $(BUILD)/obj/test/fuzz/%,$(call objects,$(wildcard test/*.cpp test/*/*.cpp)))
PAGES = $(wildcard man/*.[1-8])

.PHONY: all play check bench install uninstall clean deps libraries test-libraries
.DELETE_ON_ERROR:

all: $(BUILD)/wallkick

play: $(BUILD)/wallkick
	@$(BUILD)/wallkick

check: $(BUILD)/wallkick $(BUILD)/wallkick-test
	$(BUILD)/wallkick-test $(TESTFLAGS)

bench: $(BUILD)/wallkick $(BUILD)/wallkick-bench
	$(BUILD)/wallkick-bench $(BENCHFLAGS)

$(BUILD)/wallkick: $(MAIN) $(CORE)
	$(LINK) $(LDLIBS)

$(BUILD)/wallkick-test: $(TESTS) $(SUPPORT) $(CORE)
	$(LINK) $(TEST_LIBS) $(BREW_LDFLAGS) $(BOOST_TEST_LIBS) $(LDLIBS)

$(BUILD)/wallkick-bench: $(BENCH) $(SUPPORT) $(CORE)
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
	|| $(call missing,the library Boost.Test)

libraries: $(filter deps,$(MAKECMDGOALS))
	@$(FIND_LIBRARIES)

test-libraries: libraries
	@$(FIND_TEST_LIBRARIES)

APT = g++ pkg-config libncurses-dev libfmt-dev libcli11-dev libsqlite3-dev libtomlplusplus-dev nlohmann-json3-dev \
	libmd-dev libboost-test-dev libvterm-dev
DNF = gcc-c++ pkgconf-pkg-config ncurses-devel fmt-devel cli11-devel sqlite-devel tomlplusplus-devel json-devel \
	libmd-devel boost-devel libvterm-devel
PACMAN = gcc pkgconf ncurses fmt cli11 sqlite tomlplusplus nlohmann-json libmd boost libvterm
APK = g++ pkgconf ncurses-dev fmt-dev cli11-dev sqlite-dev tomlplusplus-dev nlohmann-json libmd-dev boost-dev libvterm-dev
HOMEBREW = pkgconf ncurses fmt cli11 sqlite tomlplusplus nlohmann-json libmd boost libvterm
SUDO ?= $(if $(filter 0,$(shell id -u)),,sudo)

deps:
	@if ($(FIND_LIBRARIES); $(FIND_TEST_LIBRARIES)) 2>/dev/null; then echo "Nothing is missing."; \
	elif command -v apt-get >/dev/null; then set -x; $(SUDO) apt-get update; \
		$(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $(APT); \
	elif command -v dnf >/dev/null; then set -x; $(SUDO) dnf install -y $(DNF); \
	elif command -v pacman >/dev/null; then set -x; $(SUDO) pacman -S --needed --noconfirm $(PACMAN); \
	elif command -v apk >/dev/null; then set -x; $(SUDO) apk add $(APK); \
	elif command -v brew >/dev/null; then set -x; brew install $(HOMEBREW); \
	else echo "No known package manager. Please install: $(LIBRARIES) $(TEST_LIBRARIES) Boost.Test" >&2; exit 1; fi

# Installing

installed_page = $(DESTDIR)$(MANDIR)/man$(subst .,,$(suffix $1))/$(notdir $1)
put = $(INSTALL) -d "$$(dirname "$3")" && $(INSTALL) -m $1 $2 "$3"

install: all
	$(call put,755,$(BUILD)/wallkick,$(DESTDIR)$(BINDIR)/wallkick)
	$(foreach page,$(PAGES),$(call put,644,$(page),$(call installed_page,$(page))) &&) true

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/wallkick" $(foreach page,$(PAGES),"$(call installed_page,$(page))")

clean:
	rm -rf $(BUILD)
