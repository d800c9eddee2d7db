#include "ui/dialogs/strategy_editor.h"

namespace workset {

void editStrategy(QWidget*, Controller&) {}

} // namespace workset
