#pragma once

#include <QAbstractButton>

namespace workset {

/// A button with a title and a line or two about it. Its text is never markup.
class StartTile : public QAbstractButton {
    Q_OBJECT
public:
    /// A `Lead` is what a newcomer should press. A `Row` is one of a list, and has a frame only while pointed at.
    enum Look : quint8 { Lead, Card, Row };

    StartTile(Look look, const QString& title, const QString& detail, const QString& aside = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QFont titleFont() const;
    QMargins padding() const;

    Look m_look;
    QString m_title;
    QString m_detail;
    QString m_aside;
};

} // namespace workset
