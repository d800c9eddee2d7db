#pragma once

#include "ui/present/stage_part.h"
#include "ui/present/window_picture.h"

#include <QVariantAnimation>

namespace workset {

/// A call's window as one large bar. Blocks drop in from above and fall out below. At rest, those that entered have
/// a bracket over them, and those that left lie underneath as outlines.
class WindowCard : public StagePart {
    Q_OBJECT
public:
    static constexpr double fullHeight = 218;

    explicit WindowCard(QWidget* stage);

    /// Moves there from what is shown now.
    void setPicture(WindowPicture picture, BlockId outlined);
    bool isMoving() const { return m_motion.state() == QAbstractAnimation::Running; }

protected:
    void paint(QPainter& painter) const override;

private:
    /// From 0 to 1, over that part of the motion.
    double phase(double from, double to) const;
    double xOf(Tokens token, Tokens scale) const;
    double xOf(Tokens token) const { return xOf(token, m_picture.scale); }
    /// So little lies between them that two marks would touch.
    bool areClose(const PicturedBlock& one, const PicturedBlock& next) const;
    QRectF rectOf(const PicturedBlock& block, Tokens scale) const;

    void paintTrack(QPainter& painter) const;
    void paintBlocks(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;
    void paintOutline(QPainter& painter) const;
    void paintEntered(QPainter& painter) const;
    void paintDeparted(QPainter& painter) const;
    void paintCache(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    WindowPicture m_picture;
    BlockId m_outlined;
    /// The blocks shown before, by key, and those among them that are shown no more.
    QHash<quint64, PicturedBlock> m_before;
    std::vector<PicturedBlock> m_falling;
    Tokens m_scaleBefore = 1;
    QVariantAnimation m_motion{this};
};

} // namespace workset
