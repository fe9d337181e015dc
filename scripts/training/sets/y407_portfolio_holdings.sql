-- today: 2025-07-02
-- weight: 3
-- offers: false
CREATE TABLE holdings_30Jun25 AS WITH s AS (SELECT j, ['Arden','Boreal','Castell','Dorne','Elmet','Fjord','Galen','Helix','Ister','Juno','Korin','Lyra'][j%12+1]||' '||['Bank','Pharma','Power','Systems','Retail','Mining'][j//12+1] AS nm, ['Financials','Health Care','Utilities','Technology','Consumer','Materials'][j//12+1] AS sec FROM range(0,72) t(j)) SELECT ['Pension Core','Endowment','Global Growth','Cautious','Charity Reserve'][p] AS "Portfolio", nm AS "Security Description", 'XS'||(2000410000+j*371) AS "ISIN", CASE WHEN rnd(j,'a')<.68 THEN 'Equity' ELSE 'Bond' END AS "Asset Class", sec AS "Sector", pick(j,'c',['USA','UK','Japan','France','Switzerland']) AS "Country of Risk", CASE WHEN "Asset Class"='Bond' THEN pick(j,'r',['A','BBB','AA','BB']) END AS "Credit Rating", num(j*9+p,'q',5,400)*50 AS "Units", round(CASE WHEN "Asset Class"='Bond' THEN 88+rnd(j,'x')*18 ELSE 12+rnd(j,'x')*190 END,2) AS "Last Price", round("Units"*"Last Price",2) AS "Mkt Value (GBP)", round("Mkt Value (GBP)"*CASE WHEN "Asset Class"='Bond' THEN .94+rnd(j*9+p,'b')*.12 ELSE .6+rnd(j*9+p,'b')*.6 END,2) AS "Book Cost (GBP)", round("Mkt Value (GBP)"-"Book Cost (GBP)",2) AS "Unrealised G/L", round(.5+rnd(j,'y')*5.5,2) AS "Yield %", round("Mkt Value (GBP)"*"Yield %"/100,2) AS "Est. Annual Income", DATE '2019-01-07'+num(j*9+p,'d',0,2360)::INT AS "First Purchased" FROM s,range(1,6) u(p) WHERE rnd(j*9+p,'k')<.75;
--? Total market value
SELECT sum("Mkt Value (GBP)") FROM holdings_30Jun25
--? Total market value >> by asset class
SELECT sum("Mkt Value (GBP)") FROM holdings_30Jun25 GROUP BY "Asset Class"
--? How many holdings are in the Endowment?
SELECT count(*) FROM holdings_30Jun25 WHERE "Portfolio"='Endowment'
--? unrealised gain by portfolio
SELECT sum("Unrealised G/L") FROM holdings_30Jun25 GROUP BY "Portfolio"
--? unrealised gain by portfolio >> equities only
SELECT sum("Unrealised G/L") FROM holdings_30Jun25 WHERE "Asset Class"='Equity' GROUP BY "Portfolio"
--? How much do we hold in Japan?
SELECT sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Country of Risk"='Japan'
--? Average yield on bonds
SELECT avg("Yield %") FROM holdings_30Jun25 WHERE "Asset Class"='Bond'
SELECT 100*sum("Est. Annual Income")/sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Asset Class"='Bond'
--? Book cost of Pension Core
SELECT sum("Book Cost (GBP)") FROM holdings_30Jun25 WHERE "Portfolio"='Pension Core'
--? how many units of Helix Pharma do we own
SELECT sum("Units") FROM holdings_30Jun25 WHERE "Security Description"='Helix Pharma'
--? Bond value by credit rating
SELECT sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Asset Class"='Bond' GROUP BY "Credit Rating"
--? Expected annual income from Charity Reserve
SELECT sum("Est. Annual Income") FROM holdings_30Jun25 WHERE "Portfolio"='Charity Reserve'
--? How many positions did we first buy this year?
SELECT count(*) FROM holdings_30Jun25 WHERE year("First Purchased")=2025
--? Last price for Arden Bank
SELECT DISTINCT "Last Price" FROM holdings_30Jun25 WHERE "Security Description"='Arden Bank'
--? How many positions are underwater?
SELECT count(*) FROM holdings_30Jun25 WHERE "Unrealised G/L"<0
--? What's our AUM?
SELECT sum("Mkt Value (GBP)") FROM holdings_30Jun25
--? What percent of our value is in technology?
/*among*/ SELECT sum("Mkt Value (GBP)") FILTER (WHERE "Sector"='Technology')/sum("Mkt Value (GBP)") FROM holdings_30Jun25
--? Equity share of each portfolio by value
SELECT sum("Mkt Value (GBP)") FILTER (WHERE "Asset Class"='Equity')/sum("Mkt Value (GBP)") FROM holdings_30Jun25 GROUP BY "Portfolio"
--? Unrealised gain as a percent of cost
/*among*/ SELECT sum("Unrealised G/L")/sum("Book Cost (GBP)") FROM holdings_30Jun25
--? sector weights in Global Growth
SELECT sum("Mkt Value (GBP)")/sum(sum("Mkt Value (GBP)")) OVER () FROM holdings_30Jun25 WHERE "Portfolio"='Global Growth' GROUP BY "Sector"
--? UK vs USA market value
/*among*/ SELECT (SELECT sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Country of Risk"='UK'), (SELECT sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Country of Risk"='USA')
/*among*/ SELECT (SELECT sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Country of Risk"='UK')-(SELECT sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Country of Risk"='USA')
--? Do bonds yield more than equities?
/*among*/ SELECT (SELECT avg("Yield %") FROM holdings_30Jun25 WHERE "Asset Class"='Bond'), (SELECT avg("Yield %") FROM holdings_30Jun25 WHERE "Asset Class"='Equity')
/*among*/ SELECT (SELECT avg("Yield %") FROM holdings_30Jun25 WHERE "Asset Class"='Bond')-(SELECT avg("Yield %") FROM holdings_30Jun25 WHERE "Asset Class"='Equity')
/*among*/ SELECT (SELECT 100*sum("Est. Annual Income")/sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Asset Class"='Bond'), (SELECT 100*sum("Est. Annual Income")/sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Asset Class"='Equity')
/*among*/ SELECT (SELECT 100*sum("Est. Annual Income")/sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Asset Class"='Bond')-(SELECT 100*sum("Est. Annual Income")/sum("Mkt Value (GBP)") FROM holdings_30Jun25 WHERE "Asset Class"='Equity')
--? Number of positions by year first purchased
SELECT count(*) FROM holdings_30Jun25 GROUP BY year("First Purchased")
--? Market value against book cost for Cautious
/*among*/ SELECT sum("Mkt Value (GBP)"),sum("Book Cost (GBP)") FROM holdings_30Jun25 WHERE "Portfolio"='Cautious'
/*among*/ SELECT sum("Unrealised G/L") FROM holdings_30Jun25 WHERE "Portfolio"='Cautious'
--? Top 10 securities by value
SELECT "Security Description" FROM holdings_30Jun25 GROUP BY "Security Description" ORDER BY sum("Mkt Value (GBP)") DESC NULLS LAST LIMIT 10
--? Top 10 securities by value >> in the Endowment
SELECT "Security Description" FROM holdings_30Jun25 WHERE "Portfolio"='Endowment' GROUP BY "Security Description" ORDER BY sum("Mkt Value (GBP)") DESC NULLS LAST LIMIT 10
--? Which security has the biggest loss?
/*first*/ SELECT "Security Description" FROM holdings_30Jun25 GROUP BY "Security Description" ORDER BY sum("Unrealised G/L") ASC NULLS LAST
/*first*/ SELECT "Security Description" FROM holdings_30Jun25 ORDER BY "Unrealised G/L" ASC NULLS LAST
--? Which portfolio is largest?
/*first*/ SELECT "Portfolio" FROM holdings_30Jun25 GROUP BY "Portfolio" ORDER BY sum("Mkt Value (GBP)") DESC NULLS LAST
--? Which sector generates the most income?
/*first*/ SELECT "Sector" FROM holdings_30Jun25 GROUP BY "Sector" ORDER BY sum("Est. Annual Income") DESC NULLS LAST
--? How did we do against the benchmark?
--? What was the Endowment worth last December?
