#include "ui/present/key_list.h"

#include "core/base/lists.h"

namespace workset {

KeyList::KeyList(QWidget* stage) : StagePart(stage, "stageList", {}) {}

void KeyList::setLines(const QString& heading, std::vector<Line> lines)
{
    m_lines = std::move(lines);
    QStringList spoken;
    for (const Line& line : m_lines)
        spoken.append(formatList(line.keys) + " · " + line.meaning);
    setAccessibleName(heading);
    setAccessibleDescription(spoken.join(u'\n'));
    update();
}

void KeyList::paint(QPainter& painter) const
{
    constexpr double capHeight = 32;
    const auto capWidth = [](const QString& key) {
        return std::max(capHeight + 4, widthOf(key, sizedFont(capHeight * 0.6, QFont::DemiBold)) + 22);
    };
    double caps = 0;
    for (const Line& line : m_lines) {
        double width = 0;
        for (const QString& key : line.keys)
            width += capWidth(key) + 8;
        caps = std::max(caps, width);
    }
    const QRectF room = paintCard(painter).adjusted(24, 6, -24, -6);
    paintText(painter, QRectF(room.topLeft(), QSizeF(room.width(), 52)), accessibleName(),
              sizedFont(stage_type::title, QFont::Bold), theme().text);
    QRectF row(room.left(), room.top() + 60, room.width(),
               std::min(56.0, (room.height() - 60) / double(std::max<size_t>(1, m_lines.size()))));
    for (const Line& line : m_lines) {
        double left = row.left();
        for (const QString& key : line.keys) {
            paintKeyCap(painter, QRectF(left, row.center().y() - capHeight / 2, capWidth(key), capHeight), key);
            left += capWidth(key) + 8;
        }
        paintText(painter, row.adjusted(caps + 16, 0, 0, 0), line.meaning, sizedFont(stage_type::heading),
                  theme().text);
        row.translate(0, row.height());
    }
}

} // namespace workset
