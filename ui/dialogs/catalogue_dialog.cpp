#include "ui/dialogs/catalogue_dialog.h"

namespace workset {

void showCatalogue(QWidget*, Controller&) {}

} // namespace workset
