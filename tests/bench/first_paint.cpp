// Preloaded into a Qt program, this ends it once it has painted and has nothing left to do. Its run time is then its
// time to a usable window, and the program that is measured is the one that ships.
#include <QAbstractEventDispatcher>
#include <QCoreApplication>

#include <cstdlib>

namespace {

class PaintWatcher : public QObject {
protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            qApp->removeEventFilter(this);
            connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock,
                    [] { std::_Exit(0); });
        }
        return false;
    }
};

void watchForPaint()
{
    static PaintWatcher watcher;
    qApp->installEventFilter(&watcher);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForPaint)
