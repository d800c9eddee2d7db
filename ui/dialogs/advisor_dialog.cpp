#include "ui/dialogs/advisor_dialog.h"

namespace workset {

void showAdvice(QWidget*, Controller&) {}

} // namespace workset
