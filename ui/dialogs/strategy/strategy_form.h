#pragma once

#include "core/context/strategy_keys.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;
class QScrollArea;

namespace workset {

class LineLabel;
class RowList;

/// A strategy's keys as a form: the stages in a list, and beside it the chosen one's cards.
class StrategyForm : public QWidget {
    Q_OBJECT
public:
    StrategyForm();

    /// Whatever differs from `inherited` is marked, and can be put back.
    void load(const Json& values, const Json& inherited);
    /// As in a file, and not yet checked.
    const Json& values() const { return m_values; }
    /// Marks the key that the message starts with. An empty message marks none.
    void markFault(const QString& message);

signals:
    void edited();

private:
    struct KeyRow {
        const StrategyKey* key = nullptr;
        LineLabel* label = nullptr;
        QPushButton* reset = nullptr;
    };

    void showStage();
    void addCards(QBoxLayout& page, const StrategyKey& section);
    QWidget* rowFor(const StrategyKey& key);
    void edit(const StrategyKey& key, const Json& value);
    Json inheritedFor(const StrategyKey& key) const;
    int changesIn(const StrategyKey& key) const;
    bool isAtFault(const StrategyKey& key) const;
    void showMarks();

    /// The first holds the keys that are in no section.
    std::vector<StrategyKey> m_stages;
    Json m_values;
    Json m_inherited;
    /// What sections held when they were switched off, by path.
    QHash<QString, Json> m_shelved;
    QString m_faultyPath;
    RowList* m_list;
    QScrollArea* m_page;
    std::vector<KeyRow> m_rows;
};

} // namespace workset
