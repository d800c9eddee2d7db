#pragma once

#include "ui/present/run_remote.h"
#include "ui/present/stage_edges.h"

// What the stage's header and footer say.
namespace workset {

class LessonPlayer;

StageTitle titleOfRun(Controller& controller, const RunRemote& remote);
StageProgress progressOfRun(const Selection& selection, const RunRemote& remote);

StageTitle titleOfLesson(const LessonPlayer& player, const Selection& selection);
/// With `hasMoreWords`, going forward shows the rest of the page.
StageProgress progressOfLesson(const LessonPlayer& player, bool hasMoreWords);

} // namespace workset
