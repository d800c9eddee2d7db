#include "core/retrieval/catalogue/catalogue.h"

#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace workset {

void Catalogue::add(CatalogueEntry entry)
{
    static const QRegularExpression unfit(R"([^\w.:-]+)", QRegularExpression::UseUnicodePropertiesOption);
    entry.name = entry.name.replace(unfit, "-").left(64);
    if (const CatalogueEntry* other = find(entry.name); other && other->kind != entry.kind)
        entry.name += u'-' + keyOf(entry.kind);
    if (const CatalogueEntry* other = find(entry.name)) {
        // A copy kept for another harness is no problem.
        if (other->body != entry.body)
            refuse({entry.source, Tr::tr("%1 already has the name %2").arg(other->source, entry.name)});
        return;
    }
    m_positions.insert(entry.name, m_entries.size());
    m_entries.push_back(std::move(entry));
}

void Catalogue::addServerTool(const QString& server, const ToolDefinition& tool, qsizetype descriptionCharacters)
{
    static const QRegularExpression unfit("[^A-Za-z0-9_-]");
    constexpr qsizetype longest = 64;
    const QString whole = serverToolPrefix + server + "__" + tool.name;
    QString name = QString(whole).replace(unfit, "_");
    if (name.size() > longest || find(name)) {
        const QByteArray hash =
            QCryptographicHash::hash(QString(server + u'\n' + tool.name).toUtf8(), QCryptographicHash::Sha256);
        name = name.left(longest - 7) + u'_' + QString::fromLatin1(hash.toHex().left(6));
    }
    const bool isLong = tool.description.size() > descriptionCharacters;
    add({.kind = CatalogueKind::Tool,
         .name = name,
         .description = isLong ? oneLine(tool.description, descriptionCharacters) : tool.description.trimmed(),
         .source = server,
         .body = tool.schema,
         .nameOnServer = tool.name});
}

void Catalogue::refuse(Refusal refusal)
{
    // A link may lead to one file twice.
    if (std::ranges::count(m_refused, refusal.path, &Refusal::path) == 0)
        m_refused.push_back(std::move(refusal));
}

const CatalogueEntry* Catalogue::find(const QString& name) const
{
    const auto position = m_positions.constFind(name);
    return position == m_positions.cend() ? nullptr : &m_entries[*position];
}

} // namespace workset
