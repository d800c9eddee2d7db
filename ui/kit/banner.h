#pragma once

#include "ui/kit/theme.h"

#include <QLabel>
#include <QPushButton>

namespace workset {

/// A message across the top of the window, with an optional action. It takes no room while there is none.
class Banner : public QWidget {
    Q_OBJECT
public:
    Banner();

    void showProblem(const QString& message);
    void showNotice(const QString& message, const QString& actionText = {}, std::function<void()> action = {});
    void dismiss();
    QString message() const { return m_message->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_message;
    QPushButton* m_actionButton;
    std::function<void()> m_action;
    QColor Theme::*m_colour = &Theme::bad;
};

} // namespace workset
