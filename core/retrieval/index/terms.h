#pragma once

#include <QByteArrayView>
#include <QStringList>

#include <vector>

namespace workset {

struct TermCount {
    /// A hash of the term.
    quint32 term = 0;
    quint32 count = 0;

    bool operator==(const TermCount&) const = default;
};

/// The terms of some text, sorted by hash, each once.
using TermBag = std::vector<TermCount>;

/// What a lexical search matches, in order: words in lower case and lightly stemmed, without the commonest English
/// ones; an identifier's parts and then the whole of it; and each pair of neighbours in Chinese, Japanese or Korean.
QStringList searchTermsOf(const QString& text);
/// The same terms, counted.
TermBag termBagOf(QByteArrayView utf8);

} // namespace workset
