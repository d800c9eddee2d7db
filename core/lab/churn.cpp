#include "core/lab/churn.h"

namespace workset {

Churn::Churn(Filler filler, QStringList spared, quint64 seed)
    : m_filler(std::move(filler)), m_spared(std::move(spared)), m_dice(seed)
{}

Result<Workspace> Churn::fillFrom(const Workspace& workspace, const std::stop_token& stop)
{
    m_files = std::ssize(workspace.files());
    for (const FileEntry& file : workspace.files()) {
        if (stop.stop_requested())
            break;
        if (const Result<> copied = m_tree.copy(workspace, file.path); !copied)
            return copied.error();
        // A changed list of ignored files would change others with it.
        if (!m_spared.contains(file.path) && !file.path.endsWith(".gitignore") &&
            workspace.format(file) == FileFormat::Text)
            m_changeable += file.path;
    }
    return m_tree.open(stop);
}

Result<Workspace> Churn::advance(double share, const std::stop_token& stop)
{
    ++m_round;
    // The margin keeps ten tenths from falling short of one.
    m_owed += share * double(m_files) + 1e-9;
    for (; m_owed >= 1; m_owed -= 1) {
        if (const Result<> changed = changeOne(); !changed)
            return changed.error();
    }
    return m_tree.open(stop);
}

Result<> Churn::changeOne()
{
    const int turn = (m_counts.edited + m_counts.added + m_counts.deleted) % 5;
    if (turn == 1 || m_changeable.isEmpty()) {
        const Filler::File file = m_filler.next();
        m_changeable += file.path;
        ++m_counts.added;
        return m_tree.write(file.path, file.text, m_round);
    }
    const qsizetype chosen = m_dice.below(m_changeable.size());
    if (turn == 3) {
        ++m_counts.deleted;
        return m_tree.remove(m_changeable.takeAt(chosen));
    }
    ++m_counts.edited;
    return edit(m_changeable[chosen]);
}

/// Inserts a reworded copy of one line, as most edits both change text and move what follows.
Result<> Churn::edit(const QString& path)
{
    const Result<QByteArray> text = m_tree.read(path);
    if (!text)
        return text.error();
    QList<QByteArray> lines = text->split('\n');
    const qsizetype at = m_dice.below(lines.size());
    lines.insert(at, lines[at].trimmed().isEmpty() ? m_filler.word().toUtf8() : m_filler.reworded(lines[at]));
    return m_tree.write(path, lines.join('\n'), m_round);
}

} // namespace workset
