#include "ui/kit/panel.h"

#include "ui/kit/painting.h"
#include <QApplication>

namespace workset {

Panel::Panel(const QString& name, const QString& title, const QString& help)
    : QDockWidget(title), m_heading(new LineLabel(strongFont(), &Theme::text)),
      m_note(new LineLabel(smallFont(), &Theme::muted, Qt::AlignRight))
{
    setObjectName(name);
    setFeatures(DockWidgetMovable | DockWidgetClosable);
    m_heading->setText(title);
    setAccessibleDescription(help);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* titleBar = new QWidget;
    titleBar->setToolTip(plainTip(help, title));
    m_title = new QHBoxLayout(titleBar);
    m_title->setContentsMargins(12, 8, 12, 4);
    m_title->setSpacing(8);
    m_title->addWidget(m_heading);
    m_title->addWidget(m_note, 1);
    setTitleBarWidget(titleBar);

    auto* content = new QWidget;
    m_body = new QVBoxLayout(content);
    m_body->setContentsMargins(6, 0, 6, 6);
    m_body->setSpacing(4);
    setWidget(content);

    connect(qApp, &QApplication::focusChanged, m_heading, [this](const QWidget* from, const QWidget* to) {
        if (isAncestorOf(from) != isAncestorOf(to))
            update();
    });
}

void Panel::setNote(const QString& note, const QString& tip)
{
    m_note->setText(note);
    m_note->setToolTip(tip);
}

void Panel::setHighlighted(bool isHighlighted)
{
    m_isHighlighted = isHighlighted;
    m_heading->setColour(isHighlighted ? &Theme::accent : &Theme::text);
    update();
}

void Panel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const bool hasKeyboard = isAncestorOf(QApplication::focusWidget());
    fillRounded(painter, rect(), 8, theme().surface,
                hasKeyboard ? theme().tint(theme().accent, 0.75) : theme().hairline);
    if (m_isHighlighted) {
        fillRounded(painter, rect(), 8, theme().accent);
        fillRounded(painter, rect().adjusted(3, 3, -3, -3), 5, theme().surface);
    }
}

} // namespace workset
