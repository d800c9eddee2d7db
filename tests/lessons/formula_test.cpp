#include "core/lessons/formula.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

class FormulaTest : public QObject {
    Q_OBJECT

    static Result<FormulaValue> valueOf(const QString& text)
    {
        const Result<Formula> formula = Formula::parse(text);
        if (!formula)
            return formula.error();
        return formula->evaluate([](const FormulaPath& path) -> Result<FormulaValue> {
            if (path.front().name == "cost")
                return FormulaValue{0.5, LabUnit::Dollars, Basis::Simulated};
            if (path.back().argument)
                return FormulaValue{*path.back().argument};
            return FormulaValue{3000.0, LabUnit::Tokens, Basis::Counted};
        });
    }

private slots:
    void calculates_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"1 + 2 * 3", "7"},
            {"(1 + 2) * 3", "9"},
            {"10 - 3 - 2", "5"},
            {"size / 7", "429"},
            {"size / (size - 2100)", "3.3"},
            {"1000 - size", "−2,000"},
            {"2 * cost", "$1.00"},
            {"percent(size - 2250, size)", "25.0%"},
            {"percent(1, 8) == 12.5%", "yes"},
            {"2 <= 2 and 2 >= 2 and not 2 < 2 and not 2 > 2", "yes"},
            {"3 <= 2 or 1 >= 2", "no"},
            {"1 < 2 or 1 > 2 and 1 > 2", "yes"},
            {"run.call(\"after grep\") != 'after grep'", "no"},
        };
        for (const auto& [text, shown] : rows)
            QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(shown);
    }
    void calculates()
    {
        QFETCH(QString, text);
        QFETCH(QString, shown);
        QCOMPARE(must(valueOf(text)).shown(text).text, shown);
    }

    void aFigureIsOnlyAsGoodAsItsWeakestPart()
    {
        QCOMPARE(must(valueOf("size * 2")).basis, Basis::Counted);
        QCOMPARE(must(valueOf("cost / size")).basis, Basis::Simulated);
        QCOMPARE(must(valueOf("size / cost")).basis, Basis::Simulated);
    }

    void refusesWhatItCannotRead()
    {
        VERIFY_CONTAINS(errorOf(valueOf("(1 + 2")), "ends too early");
        VERIFY_CONTAINS(errorOf(valueOf("size = 2")), "“=” is out of place");
        VERIFY_CONTAINS(errorOf(valueOf("1,000")), "“,” is out of place");
        VERIFY_CONTAINS(errorOf(valueOf("size + 'a'")), "needs numbers");
        VERIFY_CONTAINS(errorOf(valueOf("1 < 2 < 3")), "needs numbers");
        VERIFY_CONTAINS(errorOf(valueOf("not size")), "needs conditions");
        VERIFY_CONTAINS(errorOf(valueOf("size == 'a'")), "of one kind");
        VERIFY_CONTAINS(errorOf(valueOf(QString(100'000, u'('))), "too long");
    }
};
WORKSET_TEST(FormulaTest)
#include "formula_test.moc"
