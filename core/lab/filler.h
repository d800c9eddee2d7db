#pragma once

#include "core/lab/dice.h"
#include "core/workspace/workspace.h"

#include <QSet>

namespace workset {

/// Makes files in the likeness of a workspace's own: the same languages, layout and lengths, with other words. A few
/// words stay, so that searches meet more hits as a workspace grows.
class Filler {
public:
    static constexpr double keptShare = 0.05;

    struct File {
        QString path;
        QByteArray text;
    };

    /// No file is modelled on those in `spared`, unless there are no others.
    static Result<Filler> like(const Workspace& workspace, const QStringList& spared, quint64 seed);

    /// Its path is new.
    File next();
    /// With each word changed in the same way throughout, but for keywords and very short ones.
    QByteArray reworded(QByteArrayView text);
    QString word();

private:
    explicit Filler(quint64 seed);

    Dice m_dice;
    QList<QByteArray> m_words;
    QSet<QByteArray> m_keywords;
    std::vector<File> m_models;
    QSet<QString> m_taken;
};

} // namespace workset
