-- today: 2025-02-20
-- weight: 3
CREATE TABLE retail_trade_monthly AS SELECT strftime(DATE '2021-01-01'+to_months(m::INT),'%Y-%m') REF_DATE, ['Ontario','Quebec','British Columbia','Alberta','Manitoba','Nova Scotia'][g] GEO, '2021A0002'||[35,24,59,48,46,12][g] DGUID, ['New car dealers [44111]','Supermarkets and other grocery retailers [44511]','Gasoline stations and fuel vendors [457]','Health and personal care retailers [456]','Building material and garden equipment dealers [444]','Clothing and clothing accessories retailers [4581]','Beer, wine, and liquor retailers [44532]','Furniture retailers [44911]','Electronics and appliances retailers [4492]'][k] "North American Industry Classification System (NAICS)", 'Unadjusted' "Adjustments", 'Dollars' UOM, 81 UOM_ID, 'units' SCALAR_FACTOR, 'v'||(1446800+g*20+k) VECTOR, g||'.'||k||'.1' COORDINATE, (round([38,22,14,13,4,2.7][g]*[120,88,58,50,40,27,22,12,16][k]*(.85+rnd(g*20+k,'b')*.3)*(1+m*(.001+rnd(k,'t')*.005))*[.85,.82,.95,.98,1.08,1.06,1.04,1.03,1,1.01,1.04,1.17][1+m%12]*(.96+rnd(g*10000+k*100+m,'n')*.08)*1000)*1000)::BIGINT "VALUE", pick(g*10000+k*100+m,'s',['A','A','B','C']) STATUS, CASE WHEN m=47 THEN 'p' END SYMBOL, 0 DECIMALS FROM range(48) a(m), range(1,7) b(g), range(1,10) c(k) ORDER BY 1,g,k;
--? Total retail sales in 2024
SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024'
--? sales by province last year
SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024' GROUP BY GEO
--? Furniture sales in Alberta in 2023
SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2023' AND GEO='Alberta' AND "North American Industry Classification System (NAICS)" LIKE 'Furn%'
--? what were clothing sales in December
SELECT sum("VALUE") FROM retail_trade_monthly WHERE REF_DATE='2024-12' AND "North American Industry Classification System (NAICS)" LIKE 'Cloth%'
--? Quebec sales by store type in 2024
SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024' AND GEO='Quebec' GROUP BY "North American Industry Classification System (NAICS)"
--? average monthly supermarket sales in Ontario
SELECT avg("VALUE") FROM retail_trade_monthly WHERE GEO='Ontario' AND "North American Industry Classification System (NAICS)" LIKE 'Super%'
--? BC electronics sales November 2024
SELECT sum("VALUE") FROM retail_trade_monthly WHERE GEO='British Columbia' AND REF_DATE='2024-11' AND "North American Industry Classification System (NAICS)" LIKE 'Elec%'
--? How much did Manitoba sell in 2022?
SELECT sum("VALUE") FROM retail_trade_monthly WHERE GEO='Manitoba' AND left(REF_DATE,4)='2022'
--? How much did people spend on alcohol last year?
SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024' AND "North American Industry Classification System (NAICS)" LIKE 'Beer%'
--? what did drivers spend at the pump in 2022
SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2022' AND "North American Industry Classification System (NAICS)" LIKE 'Gas%'
--? How big was the DIY market in 2024?
SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024' AND "North American Industry Classification System (NAICS)" LIKE 'Build%'
--? where do auto dealerships do the most business?
/*first*/ SELECT GEO FROM retail_trade_monthly WHERE "North American Industry Classification System (NAICS)" LIKE 'New car%' GROUP BY 1 ORDER BY sum("VALUE") DESC
--? Ontario's share of sales in 2024
/*among*/ SELECT sum("VALUE") FILTER (GEO='Ontario')/sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024'
--? What percent of Nova Scotia sales is groceries?
/*among*/ SELECT sum("VALUE") FILTER ("North American Industry Classification System (NAICS)" LIKE 'Super%')/sum("VALUE") FROM retail_trade_monthly WHERE GEO='Nova Scotia'
/*among*/ SELECT sum("VALUE") FILTER ("North American Industry Classification System (NAICS)" LIKE 'Super%')/sum("VALUE") FROM retail_trade_monthly WHERE GEO='Nova Scotia' AND left(REF_DATE,4)='2024'
--? what share of 2023 sales went to new car dealers
/*among*/ SELECT sum("VALUE") FILTER ("North American Industry Classification System (NAICS)" LIKE 'New car%')/sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2023'
--? How much did sales grow from 2023 to 2024?
/*among*/ SELECT sum("VALUE") FILTER (left(REF_DATE,4)='2024')/sum("VALUE") FILTER (left(REF_DATE,4)='2023')-1 FROM retail_trade_monthly
/*among*/ SELECT sum("VALUE") FILTER (left(REF_DATE,4)='2024')-sum("VALUE") FILTER (left(REF_DATE,4)='2023') FROM retail_trade_monthly
/*among*/ SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)>='2023' GROUP BY left(REF_DATE,4)
--? clothing sales by year
SELECT sum("VALUE") FROM retail_trade_monthly WHERE "North American Industry Classification System (NAICS)" LIKE 'Cloth%' GROUP BY left(REF_DATE,4)
--? Was Alberta ahead of British Columbia last year?
/*among*/ SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024' AND GEO IN ('Alberta','British Columbia') GROUP BY GEO
--? Top 3 sectors in 2024
SELECT "North American Industry Classification System (NAICS)" FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024' GROUP BY 1 ORDER BY sum("VALUE") DESC LIMIT 3
--? Which month of 2024 was weakest?
/*first*/ SELECT REF_DATE FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024' GROUP BY 1 ORDER BY sum("VALUE")
--? Total retail sales in 2024 >> by month
SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024' GROUP BY REF_DATE
--? Furniture sales in Alberta in 2023 >> and Quebec?
SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2023' AND GEO='Quebec' AND "North American Industry Classification System (NAICS)" LIKE 'Furn%'
--? sales by province last year >> excluding gasoline
SELECT sum("VALUE") FROM retail_trade_monthly WHERE left(REF_DATE,4)='2024' AND "North American Industry Classification System (NAICS)" NOT LIKE 'Gas%' GROUP BY GEO
--? Retail sales in Toronto last year
--? how many people work in grocery stores
