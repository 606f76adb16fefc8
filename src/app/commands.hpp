// What each command does.
#pragma once

#include "options.hpp"
#include "wallkick/store/settings_file.hpp"
#include "wallkick/ui/screens.hpp"

namespace wallkick {

using ScreenMaker = std::function<ScreenPtr(Shell&)>;

// local.cpp: a player's own files
SettingsHome settings_home(const Options& options);
// The file's, with --theme on top.
Settings settings_in_force(const Options& options);
Store local_store();
void play_locally(const Options& options);

// first_screen.cpp. Throws for bad options now, before the screen is touched.
ScreenMaker first_screen(const Options& options, const Settings& settings);

// replay_files.cpp
Recording open_replay(const std::string& path);
void verify_replay(const std::string& path);
void export_game(Store& store, const Options& options);

// scores.cpp: a shared store gives the leaderboards.
void print_scores(Store& store, const std::string& mode, bool json);

// arcade.cpp and operator.cpp
std::string arcade_folder(const Options& options);
void serve_visitor(const Options& options);
void operate_arcade(const Options& options);

} // namespace wallkick
