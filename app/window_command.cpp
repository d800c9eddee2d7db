#include "app/commands.h"
#include "ui/language/window_language.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QIcon>

namespace workset {

int showWindow(int& argc, char** argv, const QString& path)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("workset");
    QApplication::setApplicationVersion(WORKSET_VERSION);
    QApplication::setDesktopFileName("workset");
    QApplication::setWindowIcon(QIcon(":/icons/workset.svg"));
    installWindowLanguage();
    const std::unique_ptr<MainWindow> window = MainWindow::create();
    window->start(path);
    window->show();
    // Closing in good order ends the run, releases the trace and stops the helper programs.
    const std::stop_callback closeOnSignal(
        interruption(), [&] { QMetaObject::invokeMethod(window.get(), &QWidget::close, Qt::QueuedConnection); });
    return QApplication::exec();
}

} // namespace workset
