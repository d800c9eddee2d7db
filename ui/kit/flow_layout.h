#pragma once

#include <QLayout>

#include <memory>

namespace workset {

/// Lays widgets out like words: from left to right, and on to a new line where the width ends.
class FlowLayout : public QLayout {
public:
    FlowLayout(QWidget* parent, QSize gaps);

    void addItem(QLayoutItem* item) override { m_items.emplace_back(item); }
    int count() const override { return int(m_items.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override;
    void setGeometry(const QRect& rect) override;

private:
    /// Gives the height that it takes.
    int flow(const QRect& rect, bool places) const;

    std::vector<std::unique_ptr<QLayoutItem>> m_items;
    QSize m_gaps;
};

} // namespace workset
