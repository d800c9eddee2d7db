#pragma once

#include "core/compress/cards.h"
#include "ui/state/controller.h"

#include <QScrollArea>

namespace workset {

/// A block's evidence cards, under the values on which they disagree with each other or with the call's other cards.
class CardList : public QScrollArea {
    Q_OBJECT
public:
    explicit CardList(Controller& controller);

    /// False if the block holds no cards.
    bool showBlock(CallId call, BlockId block);

signals:
    /// Rows of the material that holds the original.
    void originalChosen(workset::BlockId block, const workset::FileSpan& rows);

private:
    QWidget* conflictBox(const ValueConflict& conflict);
    QWidget* cardBox(const EvidenceCard& card, int index);
    QWidget* placeLink(const SourcePlace& place);
    BlockId markableBlock() const;
    void followRun();

    Controller& m_controller;
    BlockId m_block;
    QString m_text;
    QString m_otherCards;
};

} // namespace workset
