#include "model/base/sequence.h"
#include "tests/support/suite.h"

#include <random>

namespace sw {
namespace {

std::size_t longestCommonLength(const std::vector<Token>& a, const std::vector<Token>& b)
{
    std::vector<std::size_t> above(b.size() + 1);
    for (const Token token : a) {
        std::vector<std::size_t> row(b.size() + 1);
        for (std::size_t j = 0; j < b.size(); ++j)
            row[j + 1] = token == b[j] ? above[j] + 1 : std::max(row[j], above[j + 1]);
        above = row;
    }
    return above.back();
}

bool isCommonSubsequence(const std::vector<IndexPair>& pairs, const std::vector<Token>& a,
                         const std::vector<Token>& b)
{
    for (std::size_t at = 0; at < pairs.size(); ++at) {
        if (a.at(pairs[at].a) != b.at(pairs[at].b)
            || (at > 0 && (pairs[at].a <= pairs[at - 1].a || pairs[at].b <= pairs[at - 1].b)))
            return false;
    }
    return true;
}

std::vector<Token> randomTokens(std::mt19937& random, std::size_t count, unsigned alphabet)
{
    std::vector<Token> tokens(count);
    for (Token& token : tokens)
        token = random() % alphabet;
    return tokens;
}

} // namespace

class SequenceTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheLongestAmongRepeatingTokens()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            const std::vector<Token> a = randomTokens(random, 20 + random() % 40, 2);
            const std::vector<Token> b = randomTokens(random, random() % 60, 2);
            const std::vector<IndexPair> common = commonSubsequence(a, b);
            QVERIFY(isCommonSubsequence(common, a, b));
            QCOMPARE(common.size(), longestCommonLength(a, b));
        }
    }

    void findsAHundredRemovalsInAMillion_data()
    {
        QTest::addColumn<unsigned>("alphabet");
        QTest::newRow("flags") << 2U;
        QTest::newRow("identities") << 0xFFFF'FFFFU;
    }

    void findsAHundredRemovalsInAMillion()
    {
        QFETCH(unsigned, alphabet);
        std::mt19937 random(2);
        const std::vector<Token> a = randomTokens(random, 1'000'000, alphabet);
        std::vector<Token> b;
        for (std::size_t at = 0; at < a.size(); ++at) {
            if (at % 10'000 != 17)
                b.push_back(a[at]);
        }
        QCOMPARE(commonSubsequence(a, b).size(), b.size());
    }

    void staysValidWhenItGivesUp()
    {
        std::mt19937 random(3);
        const std::vector<Token> a = randomTokens(random, 100'000, 50);
        const std::vector<Token> b = randomTokens(random, 90'000, 50);
        const std::vector<IndexPair> common = commonSubsequence(a, b);
        QVERIFY(common.size() > 5'000);
        QVERIFY(isCommonSubsequence(common, a, b));
    }
};

SW_TEST(SequenceTest)

} // namespace sw

#include "sequence_test.moc"
