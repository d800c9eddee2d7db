#pragma once

#include "ui/present/stage_part.h"

namespace workset {

/// Keys with what each does, over the rest of the stage.
class KeyList : public StagePart {
    Q_OBJECT
public:
    struct Line {
        QStringList keys;
        QString meaning;
    };

    explicit KeyList(QWidget* stage);

    void setLines(const QString& heading, std::vector<Line> lines);

protected:
    void paint(QPainter& painter) const override;

private:
    std::vector<Line> m_lines;
};

} // namespace workset
