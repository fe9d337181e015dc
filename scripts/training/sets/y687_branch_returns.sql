-- today: 2025-04-10
-- weight: 3
CREATE TABLE branch_statistical_return AS SELECT year(p) REF_YEAR, month(p) REF_MONTH, strftime(p,'%Y-%m') TIME_PERIOD, 'B'||(100+n) UNIT_CODE, b REPORTING_UNIT, r DISTRICT, c SERIES_CODE, s INDICATOR, u UNIT_MEASURE, CASE WHEN c='S01' THEN 'End of period' ELSE 'Sum over period' END COLLECTION, round(v*w*(1+k*0.008)*CASE WHEN c='S01' THEN 0.98+rnd(b||c||k,'v')*0.04 ELSE 0.65+rnd(b||c||k,'v')*0.7 END)::BIGINT OBS_VALUE, CASE WHEN k=26 THEN 'Provisional' ELSE 'Final' END OBS_STATUS FROM (SELECT k,(DATE '2023-01-01'+to_months(k::INT))::DATE p FROM range(0,27) t(k)), (VALUES (1,'Ashford','Northern',1.9),(2,'Brookfield','Northern',0.8),(3,'Carlow Street','Central',2.4),(4,'Dunmore','Coastal',0.6),(5,'Elmwood','Central',1.3),(6,'Fairhaven','Coastal',1.1),(7,'Glenview','Northern',0.45),(8,'Harbourside','Coastal',1.6),(9,'Kingsgate','Central',1.0),(10,'Millbrook','Northern',0.7)) x(n,b,r,w), (VALUES ('S01','Member deposits, balance','Dollars',21000000),('F01','Loans advanced, value','Dollars',640000),('F02','Loans advanced, number','Number',42),('F03','Accounts opened','Number',75),('F04','Accounts closed','Number',38),('F05','Fee and commission income','Dollars',23000),('F06','Operating expenses','Dollars',71000),('F07','Bad debts written off','Dollars',5200),('F08','Counter transactions','Number',3900),('F09','Complaints received','Number',9)) y(c,s,u,v) ORDER BY k,n,c;
--? How many accounts did we open last month?
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F03' AND TIME_PERIOD='2025-03'
--? fee income by branch in 2024
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F05' AND REF_YEAR=2024 GROUP BY REPORTING_UNIT
--? Complaints at Ashford this year
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F09' AND REF_YEAR=2025 AND REPORTING_UNIT='Ashford'
--? What are our total deposits now?
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='S01' AND TIME_PERIOD='2025-03'
--? operating expenses by district last year
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F06' AND REF_YEAR=2024 GROUP BY DISTRICT
--? How many loans did we make in 2024?
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F02' AND REF_YEAR=2024
--? write-offs in February 2025
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F07' AND TIME_PERIOD='2025-02'
--? how many branches do we have
SELECT count(DISTINCT REPORTING_UNIT) FROM branch_statistical_return
--? How much did we lend last month?
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F01' AND TIME_PERIOD='2025-03'
--? What did Dunmore cost to run in 2024?
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F06' AND REF_YEAR=2024 AND REPORTING_UNIT='Dunmore'
--? Where are the tellers busiest?
/*first*/ SELECT REPORTING_UNIT FROM branch_statistical_return WHERE SERIES_CODE='F08' GROUP BY 1 ORDER BY sum(OBS_VALUE) DESC
--? how much do people have saved at Elmwood
SELECT OBS_VALUE FROM branch_statistical_return WHERE SERIES_CODE='S01' AND TIME_PERIOD='2025-03' AND REPORTING_UNIT='Elmwood'
--? Coastal's share of fee income in 2024
/*among*/ SELECT sum(OBS_VALUE) FILTER(DISTRICT='Coastal')/sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F05' AND REF_YEAR=2024
--? average loan size last year
/*among*/ SELECT sum(OBS_VALUE) FILTER(SERIES_CODE='F01')/sum(OBS_VALUE) FILTER(SERIES_CODE='F02') FROM branch_statistical_return WHERE REF_YEAR=2024
--? What percent of expenses does fee income cover?
/*among*/ SELECT sum(OBS_VALUE) FILTER(SERIES_CODE='F05')/sum(OBS_VALUE) FILTER(SERIES_CODE='F06') FROM branch_statistical_return
--? deposits by month in 2024
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='S01' AND REF_YEAR=2024 GROUP BY REF_MONTH
--? accounts opened vs closed this year
/*among*/ SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE IN ('F03','F04') AND REF_YEAR=2025 GROUP BY SERIES_CODE
--? Did complaints go up from 2023 to 2024?
/*among*/ SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F09' AND REF_YEAR<2025 GROUP BY REF_YEAR
/*among*/ SELECT sum(OBS_VALUE) FILTER(REF_YEAR=2024)-sum(OBS_VALUE) FILTER(REF_YEAR=2023) FROM branch_statistical_return WHERE SERIES_CODE='F09'
/*among*/ SELECT sum(OBS_VALUE) FILTER(REF_YEAR=2024)/sum(OBS_VALUE) FILTER(REF_YEAR=2023)-1 FROM branch_statistical_return WHERE SERIES_CODE='F09'
--? top 3 branches for new accounts in 2024
SELECT REPORTING_UNIT FROM branch_statistical_return WHERE SERIES_CODE='F03' AND REF_YEAR=2024 GROUP BY 1 ORDER BY sum(OBS_VALUE) DESC LIMIT 3
--? Which branch has the lowest bad debts?
/*first*/ SELECT REPORTING_UNIT FROM branch_statistical_return WHERE SERIES_CODE='F07' GROUP BY 1 ORDER BY sum(OBS_VALUE)
--? How many accounts did we open last month? >> and closed?
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F04' AND TIME_PERIOD='2025-03'
--? Complaints at Ashford this year >> what about Kingsgate
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='F09' AND REF_YEAR=2025 AND REPORTING_UNIT='Kingsgate'
--? What are our total deposits now? >> by district
SELECT sum(OBS_VALUE) FROM branch_statistical_return WHERE SERIES_CODE='S01' AND TIME_PERIOD='2025-03' GROUP BY DISTRICT
--? How many staff work at Fairhaven?
--? interest income in 2024
