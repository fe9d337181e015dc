-- today: 2024-03-05
-- weight: 3
-- offers: false
CREATE TABLE utilities AS SELECT 700+i AS UTIL_ID, ['Arrow Power','Basin Electric','Canyon Light','Delta Energy','Evergreen Power','Frontier Electric','Granite Light','Highline Energy','Ironwood Power','Juniper Electric'][i+1] AS UTIL_NAME, ['Investor Owned','Cooperative','Municipal'][1+i%3] AS OWNERSHIP, ['Idaho','Utah','Nevada','Oregon'][1+i%4] AS STATE FROM range(10) t(i);
CREATE TABLE sales AS SELECT 2014+i//30 AS DATA_YR, 700+i%10 AS UTIL_ID, ['Residential','Commercial','Industrial'][1+i//10%3] AS SECTOR, (num(i%10,'c',20000,200000)*(1+i//30*.015)/[1,8,200][1+i//10%3])::INT AS CUST_CNT, (CUST_CNT*[10,55,1200][1+i//10%3]*(.9+rnd(i,'s')*.3))::BIGINT AS SALES_MWH, round([12,10,7][1+i//10%3]+rnd(i,'p')*3+i//30*.2,2) AS AVG_PRICE_CENTS_KWH, round(SALES_MWH*AVG_PRICE_CENTS_KWH*10) AS REVENUE_USD, round(REVENUE_USD/CUST_CNT/12,2) AS AVG_MONTHLY_BILL, (CUST_CNT*(.2+i//30*.06+rnd(i,'m')*.1))::INT AS AMI_METERS, (CUST_CNT*rnd(i,'n')*.04)::INT AS NET_METER_CUST, (CUST_CNT*rnd(i,'d')*.03)::INT AS DISCONNECTS_NONPAY, (SALES_MWH*rnd(i,'e')*.01)::INT AS EE_SAVINGS_MWH FROM range(300) t(i);
--? Total revenue in 2023
SELECT sum(REVENUE_USD) FROM sales WHERE DATA_YR=2023
--? customers by sector last year
SELECT sum(CUST_CNT) FROM sales WHERE DATA_YR=2023 GROUP BY SECTOR
--? MWh sold in Utah in 2022
SELECT sum(SALES_MWH) FROM sales JOIN utilities USING(UTIL_ID) WHERE DATA_YR=2022 AND STATE='Utah'
--? How many co-ops are there?
SELECT count(*) FROM utilities WHERE OWNERSHIP='Cooperative'
--? Arrow Power residential price 2023
SELECT AVG_PRICE_CENTS_KWH FROM sales WHERE UTIL_ID=700 AND DATA_YR=2023 AND SECTOR='Residential'
--? revenue by state 2021
SELECT sum(REVENUE_USD) FROM sales JOIN utilities USING(UTIL_ID) WHERE DATA_YR=2021 GROUP BY STATE
--? net metering customers in 2023
SELECT sum(NET_METER_CUST) FROM sales WHERE DATA_YR=2023
--? Efficiency savings since 2020
SELECT sum(EE_SAVINGS_MWH) FROM sales WHERE DATA_YR>=2020
--? How many households got cut off last year?
SELECT sum(DISCONNECTS_NONPAY) FROM sales WHERE DATA_YR=2023 AND SECTOR='Residential'
--? how many smart meters in 2023
SELECT sum(AMI_METERS) FROM sales WHERE DATA_YR=2023
--? Who had the cheapest power for homes in 2023?
/*first*/ SELECT UTIL_NAME FROM sales JOIN utilities USING(UTIL_ID) WHERE DATA_YR=2023 AND SECTOR='Residential' ORDER BY AVG_PRICE_CENTS_KWH
--? How much electricity did factories use in 2022?
SELECT sum(SALES_MWH) FROM sales WHERE DATA_YR=2022 AND SECTOR='Industrial'
--? Residential share of revenue in 2023
/*among*/ SELECT sum(REVENUE_USD) FILTER(SECTOR='Residential')/sum(REVENUE_USD) FROM sales WHERE DATA_YR=2023
--? revenue per customer 2022
/*among*/ SELECT sum(REVENUE_USD)/sum(CUST_CNT) FROM sales WHERE DATA_YR=2022
--? What percent of customers had AMI in 2023?
/*among*/ SELECT sum(AMI_METERS)/sum(CUST_CNT) FROM sales WHERE DATA_YR=2023
--? customer numbers over time
SELECT sum(CUST_CNT) FROM sales GROUP BY DATA_YR
--? Idaho vs Oregon revenue last year
/*among*/ SELECT sum(REVENUE_USD) FROM sales JOIN utilities USING(UTIL_ID) WHERE DATA_YR=2023 AND STATE IN ('Idaho','Oregon') GROUP BY STATE
--? trend in Basin Electric's residential bill
SELECT AVG_MONTHLY_BILL FROM sales WHERE UTIL_ID=701 AND SECTOR='Residential'
--? Top 3 utilities by customers in 2023
SELECT UTIL_NAME FROM sales JOIN utilities USING(UTIL_ID) WHERE DATA_YR=2023 GROUP BY 1 ORDER BY sum(CUST_CNT) DESC LIMIT 3
--? Which year had the most disconnections?
/*first*/ SELECT DATA_YR FROM sales GROUP BY 1 ORDER BY sum(DISCONNECTS_NONPAY) DESC
--? Total revenue in 2023 >> by ownership
SELECT sum(REVENUE_USD) FROM sales JOIN utilities USING(UTIL_ID) WHERE DATA_YR=2023 GROUP BY OWNERSHIP
--? MWh sold in Utah in 2022 >> Nevada?
SELECT sum(SALES_MWH) FROM sales JOIN utilities USING(UTIL_ID) WHERE DATA_YR=2022 AND STATE='Nevada'
--? net metering customers in 2023 >> and in 2018
SELECT sum(NET_METER_CUST) FROM sales WHERE DATA_YR=2018
--? How many outages did Delta Energy have?
--? profit by utility
