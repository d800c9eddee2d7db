#pragma once

#include <QWidget>

namespace workset {

/// A choice among a few, side by side. `Bold` is for the toolbar, `Quiet` for a panel's title.
class Segments : public QWidget {
    Q_OBJECT
public:
    enum Look : quint8 { Bold, Quiet };
    struct Segment {
        QString text;
        QString help;
        /// It asks for a menu instead of becoming current.
        bool opensMenu = false;
    };

    explicit Segments(Look look, QList<Segment> segments);

    int current() const { return m_current; }
    void setCurrent(int index);
    void setText(int index, const QString& text);
    QRect rectOf(int index) const;

    QSize sizeHint() const override;

signals:
    /// By the user, not by `setCurrent`.
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    int indexAt(QPoint point) const;
    void choose(int index);

    Look m_look;
    QList<Segment> m_segments;
    int m_current = 0;
};

} // namespace workset
