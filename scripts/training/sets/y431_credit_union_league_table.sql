-- today: 2025-03-03
-- weight: 3
CREATE TABLE credit_unions AS SELECT 6100+i*3 CHARTER_NO, ['Summit','Harbor','Prairie','Liberty','Pioneer','Heritage','Beacon','Cascade','Keystone','Frontier','Meridian','Redwood','Horizon','Sterling','Unity','Valor'][i%16+1]||' '||['Teachers','Community','Employees','Members','First'][i//16+1] CU_NAME, pick(i,'s',['Iowa','Kansas','Missouri','Nebraska','Minnesota']) STATE, pick(i,'t',['Federal','State']) CHARTER_TYPE, num(i,'y',1932,1988) YR_OPENED FROM range(80) t(i);
CREATE TABLE year_end_figures AS WITH a AS (SELECT CHARTER_NO c, y, c||'-'||y k, (2000+rnd(c,'z')**2*90000)*(1+rnd(c,'g')*.07)**(y-2020) m FROM credit_unions, range(2020,2025) t(y)) SELECT c CHARTER_NO, y RPT_YEAR, m::INT MEMBERS, (m*num(k,'a',13000,16000))::BIGINT TOT_ASSETS, (TOT_ASSETS*num(k,'d',80,88)/100)::BIGINT TOT_DEPOSITS, (TOT_ASSETS*num(k,'u',16,28)/100)::BIGINT LN_AUTO, (TOT_ASSETS*num(k,'r',22,38)/100)::BIGINT LN_REAL_ESTATE, (TOT_ASSETS*num(k,'c',2,6)/100)::BIGINT LN_CREDIT_CARD, LN_AUTO+LN_REAL_ESTATE+LN_CREDIT_CARD TOT_LOANS, (TOT_LOANS*num(k,'q',20,190)/10000)::BIGINT DELINQ_60_PLUS_AMT, (TOT_ASSETS*num(k,'n',-20,130)/10000)::BIGINT NET_INCOME, round(7+rnd(k,'w')*8,2) NET_WORTH_RATIO, (m/390)::INT FT_EMPL, 1+(m/7000)::INT BRANCHES FROM a;
--? total assets in 2024
SELECT sum(TOT_ASSETS) FROM year_end_figures WHERE RPT_YEAR=2024
--? How many credit unions in Kansas?
SELECT count(*) FROM credit_unions WHERE STATE='Kansas'
--? members by state in 2024
SELECT sum(MEMBERS) FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2024 GROUP BY STATE
--? Net income for Beacon Teachers in 2023
SELECT NET_INCOME FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2023 AND CU_NAME='Beacon Teachers'
--? average net worth ratio last year
SELECT avg(NET_WORTH_RATIO) FROM year_end_figures WHERE RPT_YEAR=2024
--? How many branches does Summit Community have?
SELECT BRANCHES FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2024 AND CU_NAME='Summit Community'
--? credit card loans in 2022
SELECT sum(LN_CREDIT_CARD) FROM year_end_figures WHERE RPT_YEAR=2022
--? Who lost money last year?
SELECT CU_NAME FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2024 AND NET_INCOME<0
--? how big was the mortgage book in 2024
SELECT sum(LN_REAL_ESTATE) FROM year_end_figures WHERE RPT_YEAR=2024
--? headcount across Iowa in 2024
SELECT sum(FT_EMPL) FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2024 AND STATE='Iowa'
--? How much was past due at the end of 2024?
SELECT sum(DELINQ_60_PLUS_AMT) FROM year_end_figures WHERE RPT_YEAR=2024
--? who did the most car lending in 2024?
/*first*/ SELECT CU_NAME FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2024 ORDER BY LN_AUTO DESC
--? loan to deposit ratio in 2024
/*among*/ SELECT sum(TOT_LOANS)/sum(TOT_DEPOSITS) FROM year_end_figures WHERE RPT_YEAR=2024
--? delinquency rate by year
SELECT sum(DELINQ_60_PLUS_AMT)/sum(TOT_LOANS) FROM year_end_figures GROUP BY RPT_YEAR
--? What percent of credit unions are federal?
/*among*/ SELECT avg((CHARTER_TYPE='Federal')::INT) FROM credit_unions
--? deposits over time
SELECT sum(TOT_DEPOSITS) FROM year_end_figures GROUP BY RPT_YEAR
--? How much did membership grow from 2020 to 2024?
/*among*/ SELECT sum(MEMBERS) FROM year_end_figures WHERE RPT_YEAR IN (2020,2024) GROUP BY RPT_YEAR
/*among*/ SELECT sum(MEMBERS) FILTER(RPT_YEAR=2024)-sum(MEMBERS) FILTER(RPT_YEAR=2020) FROM year_end_figures
/*among*/ SELECT sum(MEMBERS) FILTER(RPT_YEAR=2024)/sum(MEMBERS) FILTER(RPT_YEAR=2020)-1 FROM year_end_figures
--? Iowa vs Missouri net income in 2024
/*among*/ SELECT sum(NET_INCOME) FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2024 AND STATE IN ('Iowa','Missouri') GROUP BY STATE
--? Top 10 by assets in 2024
SELECT CU_NAME FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2024 ORDER BY TOT_ASSETS DESC LIMIT 10
--? which credit union has the fewest members
/*first*/ SELECT CU_NAME FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2024 ORDER BY MEMBERS
--? total assets in 2024 >> by charter type
SELECT sum(TOT_ASSETS) FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2024 GROUP BY CHARTER_TYPE
--? Net income for Beacon Teachers in 2023 >> and 2024?
SELECT NET_INCOME FROM year_end_figures JOIN credit_unions USING(CHARTER_NO) WHERE RPT_YEAR=2024 AND CU_NAME='Beacon Teachers'
--? Top 10 by assets in 2024 >> what's their combined total?
SELECT sum(TOT_ASSETS) FROM (FROM year_end_figures WHERE RPT_YEAR=2024 ORDER BY TOT_ASSETS DESC LIMIT 10)
--? Who pays the best savings rate?
--? overdraft fee income in 2024
