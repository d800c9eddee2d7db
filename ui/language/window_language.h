#pragma once

class QWidget;

namespace workset {

class Controller;

/// Installs the wanted language, and gives the window's fonts a Simplified Chinese one to fall back on.
void installWindowLanguage();
/// Lets the user choose the language, and open what is on show in a second window that has it.
void showLanguageDialog(QWidget* window, Controller& controller);

} // namespace workset
