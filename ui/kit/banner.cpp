#include "ui/kit/banner.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"

#include <QBoxLayout>

namespace workset {

Banner::Banner() : m_message(new QLabel), m_actionButton(new QPushButton)
{
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setAccessibleName(Tr::tr("Notice"));
    auto* close = new QPushButton(Tr::tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(44, 12, 12, 4);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_actionButton);
    layout->addWidget(close);
    connect(close, &QPushButton::clicked, this, &Banner::dismiss);
    connect(m_actionButton, &QPushButton::clicked, this, [this] { m_action(); });
    hide();
}

void Banner::showProblem(const QString& message)
{
    showNotice(message);
    m_colour = &Theme::bad;
}

void Banner::showNotice(const QString& message, const QString& actionText, std::function<void()> action)
{
    m_colour = &Theme::accent;
    m_message->setText(message.left(700));
    setAccessibleDescription(m_message->text());
    m_action = std::move(action);
    m_actionButton->setText(actionText);
    m_actionButton->setVisible(bool(m_action));
    show();
    update();
}

void Banner::dismiss()
{
    m_message->clear();
    hide();
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    fillRounded(painter, rect().adjusted(8, 8, -8, 0), 8, theme().tint(theme().*m_colour),
                theme().tint(theme().*m_colour, 0.45));
    const bool isProblem = m_colour == &Theme::bad;
    const QRectF badge(19, (height() + 8) / 2.0 - 8, 16, 16);
    fillRounded(painter, badge, isProblem ? 3 : 8, theme().*m_colour);
    paintText(painter, badge, isProblem ? QString("!") : QString("i"), smallFont(QFont::Bold), theme().surface,
              Qt::AlignHCenter);
}

} // namespace workset
