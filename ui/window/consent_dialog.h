#pragma once

#include "ui/state/front_desk.h"

#include <QWidget>

namespace workset {

/// From now on, puts each of the desk's questions to the user, over whichever window is in front.
void askQuestionsOf(FrontDesk& desk, QWidget* window);

} // namespace workset
