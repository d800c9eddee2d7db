#pragma once

#include "core/base/language.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTranslator>

namespace workset::testing {

/// Makes Chinese the interface's language while it lives.
class ChineseInterface {
public:
    ChineseInterface() { installLanguage(Language::Chinese); }
    ~ChineseInterface() { installLanguage(Language::English); }
    Q_DISABLE_COPY_MOVE(ChineseInterface)
};

/// Chinese, with a translation that has every string: each letter becomes its full-width twin. Any plain letter that is
/// then shown did not pass through Tr::tr, and any twin that is stored did, whatever the real translation holds.
class MaskedInterface : private QTranslator {
public:
    MaskedInterface() { QCoreApplication::installTranslator(this); }

    static QString masked(QString text)
    {
        static const QRegularExpression keptOrLetter(R"(%L?[n\d]|\{\w+\}|</?\w+[^<>]*>|&\w+;|\*\.\w+|([A-Za-z]))");
        for (const QRegularExpressionMatch& match : keptOrLetter.globalMatch(QString(text))) {
            if (match.hasCaptured(1))
                text[match.capturedStart()] = QChar(text[match.capturedStart()].unicode() + 0xFEE0);
        }
        return text;
    }

private:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override
    {
        const bool isOurs = qstrcmp(context, "Workset") == 0 || qstrcmp(context, "Data") == 0;
        return isOurs && WordingIn::current() == Language::Chinese ? masked(QString::fromUtf8(source)) : QString();
    }

    ChineseInterface m_chinese;
};

} // namespace workset::testing
