#include "ui/kit/composition_guard.h"

#include <QApplication>
#include <QInputMethod>
#include <QKeyEvent>
#include <QPointer>
#include <QTimer>

namespace workset {
namespace {

class CompositionGuard : public QObject {
public:
    CompositionGuard() : QObject(qApp)
    {
        // Too short for a second press of the key.
        m_justCommitted.setInterval(50);
        m_justCommitted.setSingleShot(true);
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override
    {
        switch (event->type()) {
        case QEvent::InputMethod: follow(receiver, *static_cast<QInputMethodEvent*>(event)); break;
        case QEvent::FocusOut:
            if (receiver == m_composing)
                m_composing.clear();
            break;
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress: return withholds(*static_cast<QKeyEvent*>(event));
        default: break;
        }
        return false;
    }

private:
    void follow(QObject* receiver, const QInputMethodEvent& event)
    {
        // Some input methods commit the text and then pass on the Enter that did it.
        if (m_composing && event.preeditString().isEmpty())
            m_justCommitted.start();
        m_composing = event.preeditString().isEmpty() ? nullptr : receiver;
    }

    bool withholds(QKeyEvent& key)
    {
        if (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter)
            return false;
        m_isHeld = m_composing || m_justCommitted.isActive() || (m_isHeld && key.isAutoRepeat());
        if (!m_isHeld)
            return false;
        // An accepted override keeps the key from every shortcut.
        key.accept();
        if (m_composing && key.type() == QEvent::KeyPress)
            QGuiApplication::inputMethod()->commit();
        return true;
    }

    QPointer<QObject> m_composing;
    QTimer m_justCommitted;
    /// The last Enter was withheld, so its repeats are too.
    bool m_isHeld = false;
};

} // namespace

void guardComposition()
{
    static QPointer<CompositionGuard> guard;
    if (!guard)
        guard = new CompositionGuard;
}

} // namespace workset
