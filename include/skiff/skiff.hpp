#pragma once

/// \file
/// What most games need. Physics, tile maps, effects, lights, curves, widgets and the testing API have their
/// own headers.

#include <skiff/app/run.hpp>
#include <skiff/audio/audio.hpp>
#include <skiff/core/grid.hpp>
#include <skiff/core/strings.hpp>
#include <skiff/platform/system.hpp>
#include <skiff/storage/saves.hpp>
