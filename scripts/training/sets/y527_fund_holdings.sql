-- today: 2024-07-05
-- weight: 3
CREATE TABLE holdings AS SELECT date '2024-06-28' AS "As Of", 'SEC'||(1000+i) AS "Security ID", ['Arden','Bexley','Corin','Dalton','Everly','Fenix','Gable','Harlow','Isola','Juno','Kepler','Lumen','Marlow','Nexa','Orion','Pike','Quill','Rowan','Solis','Talon'][i%20+1]||' '||['Group','Holdings','Corp','Partners','Global','Industries'][i//20%6+1] AS "Issuer", ['Growth','Income','Balanced','Pension'][i//120+1] AS "Portfolio", ['Technology','Financials','Health Care','Energy','Utilities'][i%5+1] AS "GICS Sector", pick(i,'935s0',['Equity','Equity','Bond','Preferred']) AS "Asset Class", ['United States','Japan','Germany','United States','Canada','France'][i%6+1] AS "Country of Risk", (date '2020-01-01'+num(i,'935s1',0,date '2024-06-28'-date '2020-01-01')::int) AS "Purchase Date", num(i,'935s2',100,9000) AS "Units Held", round(10+rnd(i,'935s3')*240,2) AS "Last Price ($)", round("Units Held"*"Last Price ($)",2) AS "Market Value ($)", round("Market Value ($)"*(.6+rnd(i,'935s4')*.6),2) AS "Cost Basis ($)", round("Market Value ($)"-"Cost Basis ($)",2) AS "Unrealized G/L ($)", round(rnd(i,'935s5')*6,2) AS "Yield (%)", round("Market Value ($)"*"Yield (%)"/100,2) AS "Est. Annual Income ($)", pick(i,'935s6',['A','AA','BBB','AAA','BB',NULL]) AS "ESG Rating" FROM range(480) t(i)  ORDER BY i;
--? Total market value
SELECT sum("Market Value ($)") FROM holdings
--? Total market value >> by portfolio
SELECT sum("Market Value ($)") FROM holdings GROUP BY "Portfolio"
--? How many holdings are in the Pension portfolio?
SELECT count(*) FROM holdings WHERE "Portfolio"='Pension'
--? unrealized gain by sector
SELECT sum("Unrealized G/L ($)") FROM holdings GROUP BY "GICS Sector"
--? unrealized gain by sector >> equities only
SELECT sum("Unrealized G/L ($)") FROM holdings WHERE "Asset Class"='Equity' GROUP BY "GICS Sector"
--? Average yield on bonds
SELECT avg("Yield (%)") FROM holdings WHERE "Asset Class"='Bond'
SELECT 100*sum("Est. Annual Income ($)")/sum("Market Value ($)") FROM holdings WHERE "Asset Class"='Bond'
--? How much do we hold in Japan?
SELECT sum("Market Value ($)") FROM holdings WHERE "Country of Risk"='Japan'
--? Total cost basis for Growth
SELECT sum("Cost Basis ($)") FROM holdings WHERE "Portfolio"='Growth'
--? How many positions did we buy this year?
SELECT count(*) FROM holdings WHERE year("Purchase Date")=2024
--? annual income by asset class
SELECT sum("Est. Annual Income ($)") FROM holdings GROUP BY "Asset Class"
--? Average position size
SELECT avg("Market Value ($)") FROM holdings
--? How many holdings have no ESG rating?
SELECT count(*) FROM holdings WHERE "ESG Rating" is null
--? value of our German energy holdings
SELECT sum("Market Value ($)") FROM holdings WHERE "Country of Risk"='Germany' and "GICS Sector"='Energy'
--? How many positions are underwater?
SELECT count(*) FROM holdings WHERE "Unrealized G/L ($)"<0
--? What's our AUM?
SELECT sum("Market Value ($)") FROM holdings
--? What percent of our value is in technology?
/*among*/ SELECT (SELECT sum("Market Value ($)") FROM holdings WHERE ("GICS Sector"='Technology'))/(SELECT sum("Market Value ($)") FROM holdings)
--? Gain as a percent of cost
/*among*/ SELECT sum("Unrealized G/L ($)")/sum("Cost Basis ($)") FROM holdings
--? Allocation by asset class in percent
SELECT sum("Market Value ($)")/(select sum("Market Value ($)") from holdings) FROM holdings GROUP BY "Asset Class"
--? US share of the Balanced portfolio
/*among*/ SELECT (SELECT sum("Market Value ($)") FROM holdings WHERE ("Country of Risk"='United States') and ("Portfolio"='Balanced'))/(SELECT sum("Market Value ($)") FROM holdings WHERE "Portfolio"='Balanced')
--? Growth vs Pension market value
/*among*/ SELECT (SELECT sum("Market Value ($)") FROM holdings WHERE "Portfolio"='Growth'), (SELECT sum("Market Value ($)") FROM holdings WHERE "Portfolio"='Pension')
/*among*/ SELECT (SELECT sum("Market Value ($)") FROM holdings WHERE "Portfolio"='Growth')-(SELECT sum("Market Value ($)") FROM holdings WHERE "Portfolio"='Pension')
--? Do utilities yield more than financials?
/*among*/ SELECT (SELECT avg("Yield (%)") FROM holdings WHERE "GICS Sector"='Utilities'), (SELECT avg("Yield (%)") FROM holdings WHERE "GICS Sector"='Financials')
/*among*/ SELECT (SELECT avg("Yield (%)") FROM holdings WHERE "GICS Sector"='Utilities')-(SELECT avg("Yield (%)") FROM holdings WHERE "GICS Sector"='Financials')
/*among*/ SELECT (SELECT 100*sum("Est. Annual Income ($)")/sum("Market Value ($)") FROM holdings WHERE "GICS Sector"='Utilities'), (SELECT 100*sum("Est. Annual Income ($)")/sum("Market Value ($)") FROM holdings WHERE "GICS Sector"='Financials')
/*among*/ SELECT (SELECT 100*sum("Est. Annual Income ($)")/sum("Market Value ($)") FROM holdings WHERE "GICS Sector"='Utilities')-(SELECT 100*sum("Est. Annual Income ($)")/sum("Market Value ($)") FROM holdings WHERE "GICS Sector"='Financials')
--? positions bought per year
SELECT count(*) FROM holdings GROUP BY year("Purchase Date")
--? market value against cost
/*among*/ SELECT sum("Market Value ($)"),sum("Cost Basis ($)") FROM holdings
/*among*/ SELECT sum("Unrealized G/L ($)") FROM holdings
--? Top 5 issuers by market value
SELECT "Issuer" FROM holdings GROUP BY "Issuer" ORDER BY sum("Market Value ($)") DESC NULLS LAST LIMIT 5
--? Top 5 issuers by market value >> by unrealized gain
SELECT "Issuer" FROM holdings GROUP BY "Issuer" ORDER BY sum("Unrealized G/L ($)") DESC NULLS LAST LIMIT 5
--? Which sector has the highest average yield?
/*first*/ SELECT "GICS Sector" FROM holdings GROUP BY "GICS Sector" ORDER BY avg("Yield (%)") DESC NULLS LAST
--? Which issuer has lost us the most?
/*first*/ SELECT "Issuer" FROM holdings GROUP BY "Issuer" ORDER BY sum("Unrealized G/L ($)") ASC NULLS LAST
--? smallest country by value
/*first*/ SELECT "Country of Risk" FROM holdings GROUP BY "Country of Risk" ORDER BY sum("Market Value ($)") ASC NULLS LAST
--? How did we do against the benchmark?
--? What fees did we pay last year?
