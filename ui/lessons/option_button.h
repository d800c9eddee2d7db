#pragma once

#include "core/lessons/lesson_page.h"

#include <QAbstractButton>

namespace workset {

/// One answer to a lesson's question, with the digit that chooses it. Once revealed, it shows its measurement and
/// whether it was right.
class OptionButton : public QAbstractButton {
    Q_OBJECT
public:
    /// `index` is from 0.
    OptionButton(QWidget* parent, int index);

    void setPage(const LessonPage& page);
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// The player says what is chosen.
    void nextCheckState() override {}

private:
    double em() const { return fontInfo().pixelSize(); }
    QString figure() const;
    double textWidth(int width) const;

    int m_index;
    PageOption m_option;
    bool m_isWrong = false;
};

} // namespace workset
