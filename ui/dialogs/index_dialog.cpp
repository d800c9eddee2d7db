#include "ui/dialogs/index_dialog.h"

namespace workset {

void showIndex(QWidget*, Controller&) {}

} // namespace workset
