#include "core/base/tr.h"

#include <QLocale>
#include <QTranslator>

namespace workset {
namespace {

class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int n) const override
    {
        if (n < 0)
            return {};
        return QString::fromUtf8(source).replace("(s)", n == 1 ? QString() : QString("s"));
    }
};

} // namespace

void installEnglish()
{
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

} // namespace workset
