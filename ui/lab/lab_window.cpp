#include "ui/lab/lab_window.h"

namespace workset {

void showLab(QWidget*, Controller&) {}

} // namespace workset
