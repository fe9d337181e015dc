-- today: 2025-02-18
-- weight: 3
CREATE TABLE segment_results AS SELECT 2014+i//20 AS "fiscalYear", 'Q'||(i//5%4+1) AS "fiscalQuarter", ['Grocery','Apparel','Electronics','Home','Pharmacy'][i%5+1] AS "segment", round([900,420,610,330,260][i%5+1]*(1+i/600)*(0.9+rnd(i,'847s2')*(1.1-0.9)),1) AS "storeSalesUsdM", round("storeSalesUsdM"*(.04+i/900)*(0.8+rnd(i,'847s3')*(1.2-0.8)),1) AS "onlineSalesUsdM", round("storeSalesUsdM"+"onlineSalesUsdM",1) AS "totalRevenueUsdM", round("totalRevenueUsdM"*(0.6+rnd(i,'847s4')*(0.72-0.6)),1) AS "costOfSalesUsdM", round("totalRevenueUsdM"-"costOfSalesUsdM",1) AS "grossProfitUsdM", round("totalRevenueUsdM"*(0.2+rnd(i,'847s5')*(0.31-0.2)),1) AS "opexUsdM", round("grossProfitUsdM"-"opexUsdM",1) AS "operatingIncomeUsdM", round("totalRevenueUsdM"*(0.02+rnd(i,'847s6')*(0.06-0.02)),1) AS "capexUsdM", [410,260,190,140,300][i%5+1]+i//5+num(i,'847s0',0,4) AS "storesAtPeriodEnd", "storesAtPeriodEnd"*num(i,'847s1',38,44) AS "employeesAtPeriodEnd", round((0+rnd(i,'847s7')*(11-0))-3,1) AS "likeForLikeGrowthPct" FROM range(220) t(i);
--? Total revenue in 2024
SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2024
--? Total revenue in 2024 >> by segment
SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2024 GROUP BY "segment"
--? Online sales in Q4 2024
SELECT sum("onlineSalesUsdM") FROM segment_results WHERE "fiscalYear"=2024 AND "fiscalQuarter"='Q4'
--? Online sales in Q4 2024 >> and store sales?
SELECT sum("storeSalesUsdM") FROM segment_results WHERE "fiscalYear"=2024 AND "fiscalQuarter"='Q4'
--? grocery operating income last year
SELECT sum("operatingIncomeUsdM") FROM segment_results WHERE "fiscalYear"=2024 AND "segment"='Grocery'
--? grocery operating income last year >> same for apparel
SELECT sum("operatingIncomeUsdM") FROM segment_results WHERE "fiscalYear"=2024 AND "segment"='Apparel'
--? Capex by year
SELECT sum("capexUsdM") FROM segment_results GROUP BY "fiscalYear"
--? How many stores did we have at the end of 2024?
SELECT sum("storesAtPeriodEnd") FROM segment_results WHERE "fiscalYear"=2024 AND "fiscalQuarter"='Q4'
--? Gross profit by quarter in 2023
SELECT sum("grossProfitUsdM") FROM segment_results WHERE "fiscalYear"=2023 GROUP BY "fiscalQuarter"
--? cost of sales for electronics in 2022
SELECT sum("costOfSalesUsdM") FROM segment_results WHERE "fiscalYear"=2022 AND "segment"='Electronics'
--? Average quarterly revenue for Pharmacy
SELECT avg("totalRevenueUsdM") FROM segment_results WHERE "segment"='Pharmacy'
--? Like for like growth in Home in Q2 2024
SELECT "likeForLikeGrowthPct" FROM segment_results WHERE "fiscalYear"=2024 AND "fiscalQuarter"='Q2' AND "segment"='Home'
--? operating expenses since 2021
SELECT sum("opexUsdM") FROM segment_results WHERE "fiscalYear">=2021
--? What was our top line in 2020?
SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2020
--? What's our latest headcount?
SELECT sum("employeesAtPeriodEnd") FROM segment_results WHERE "fiscalYear"=2024 AND "fiscalQuarter"='Q4'
--? Gross margin in 2024
/*among*/ SELECT sum("grossProfitUsdM")/sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2024
--? What share of revenue was online last year?
/*among*/ SELECT sum("onlineSalesUsdM")/sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2024
--? operating margin by segment
SELECT sum("operatingIncomeUsdM")/sum("totalRevenueUsdM") FROM segment_results GROUP BY "segment"
--? How much of our 2024 revenue came from grocery, in percent?
/*among*/ SELECT sum("totalRevenueUsdM") FILTER("segment"='Grocery')/sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2024
--? Revenue growth 2023 to 2024
/*among*/ SELECT (SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2023), (SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2024)
/*among*/ SELECT (SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2024)-(SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2023)
/*among*/ SELECT (SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2024)/(SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalYear"=2023)-1
--? online sales trend by year
SELECT sum("onlineSalesUsdM") FROM segment_results GROUP BY "fiscalYear"
--? Apparel vs Home gross profit in 2024
/*among*/ SELECT (SELECT sum("grossProfitUsdM") FROM segment_results WHERE "segment"='Apparel' AND "fiscalYear"=2024), (SELECT sum("grossProfitUsdM") FROM segment_results WHERE "segment"='Home' AND "fiscalYear"=2024)
/*among*/ SELECT (SELECT sum("grossProfitUsdM") FROM segment_results WHERE "segment"='Apparel' AND "fiscalYear"=2024)-(SELECT sum("grossProfitUsdM") FROM segment_results WHERE "segment"='Home' AND "fiscalYear"=2024)
--? Was Q4 revenue higher than Q3 last year?
/*among*/ SELECT (SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalQuarter"='Q4' AND "fiscalYear"=2024), (SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalQuarter"='Q3' AND "fiscalYear"=2024)
/*among*/ SELECT (SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalQuarter"='Q4' AND "fiscalYear"=2024)-(SELECT sum("totalRevenueUsdM") FROM segment_results WHERE "fiscalQuarter"='Q3' AND "fiscalYear"=2024)
--? Which segment had the highest operating income in 2024?
/*first*/ SELECT "segment" FROM segment_results WHERE "fiscalYear"=2024 GROUP BY 1 ORDER BY sum("operatingIncomeUsdM") DESC NULLS LAST
--? Best 3 years for gross profit
SELECT "fiscalYear" FROM segment_results GROUP BY 1 ORDER BY sum("grossProfitUsdM") DESC NULLS LAST LIMIT 3
--? Which segment has the lowest online sales?
/*first*/ SELECT "segment" FROM segment_results GROUP BY 1 ORDER BY sum("onlineSalesUsdM") NULLS LAST
--? Which year did we spend the most on capex?
/*first*/ SELECT "fiscalYear" FROM segment_results GROUP BY 1 ORDER BY sum("capexUsdM") DESC NULLS LAST
--? Earnings per share in 2024
--? revenue by country
--? Pharmacy store sales in 2021
SELECT sum(storeSalesUsdM) FROM segment_results WHERE fiscalYear=2021 AND segment='Pharmacy'
