-- today: 2025-03-12
-- weight: 3
-- offers: false
CREATE TABLE inbound AS SELECT 2017+i//48 AS YEAR, ['Germany','France','Spain','United States','Canada','Brazil','Japan','China','India','Italy','Mexico','South Korea'][1+i%12] AS COUNTRY_OF_RESIDENCE, ['Europe','Europe','Europe','Americas','Americas','Americas','Asia','Asia','Asia','Europe','Americas','Asia'][1+i%12] AS WORLD_REGION, ['Holiday','Business','Visiting friends or relatives','Study'][1+i//12%4] AS PURPOSE, (num(i%12,'v',20000,200000)*[1,.4,.5,.05][1+i//12%4]*(.8+rnd(i,'v')*.4)*CASE WHEN i//48 IN (3,4) THEN .25 ELSE 1 END)::INT AS VISITS, (VISITS*(.7+rnd(i,'a')*.25))::INT AS VISITS_AIR, VISITS-VISITS_AIR AS VISITS_SEA, (VISITS*(.2+rnd(i,'f')*.3))::INT AS FIRST_TIME_VISITS, (VISITS*(4+rnd(i,'n')*8))::BIGINT AS NIGHTS, NIGHTS*num(i,'s',60,190) AS EXPENDITURE_EUR, round(EXPENDITURE_EUR*(.3+rnd(i,'x')*.1)) AS EXP_ACCOM_EUR, round(EXPENDITURE_EUR*(.1+rnd(i,'y')*.1)) AS EXP_SHOPPING_EUR, round(EXPENDITURE_EUR/VISITS) AS AVG_EXP_PER_VISIT, round(NIGHTS/VISITS,1) AS ALOS, num(i,'z',40,900) AS SAMPLE_SIZE FROM range(384) t(i);
--? How many visitors last year?
SELECT sum(VISITS) FROM inbound WHERE YEAR=2024
--? spend by country 2024
SELECT sum(EXPENDITURE_EUR) FROM inbound WHERE YEAR=2024 GROUP BY COUNTRY_OF_RESIDENCE
--? business visits from Japan in 2023
SELECT VISITS FROM inbound WHERE YEAR=2023 AND COUNTRY_OF_RESIDENCE='Japan' AND PURPOSE='Business'
--? Nights by purpose
SELECT sum(NIGHTS) FROM inbound GROUP BY PURPOSE
--? shopping spend from China last year
SELECT sum(EXP_SHOPPING_EUR) FROM inbound WHERE YEAR=2024 AND COUNTRY_OF_RESIDENCE='China'
--? first time visitors in 2022
SELECT sum(FIRST_TIME_VISITS) FROM inbound WHERE YEAR=2022
--? Visits from Europe since 2022
SELECT sum(VISITS) FROM inbound WHERE YEAR>=2022 AND WORLD_REGION='Europe'
--? accommodation spend in 2019
SELECT sum(EXP_ACCOM_EUR) FROM inbound WHERE YEAR=2019
--? How many people flew in last year?
SELECT sum(VISITS_AIR) FROM inbound WHERE YEAR=2024
--? What were the Germans worth to us in 2024?
SELECT sum(EXPENDITURE_EUR) FROM inbound WHERE YEAR=2024 AND COUNTRY_OF_RESIDENCE='Germany'
--? How long do holidaymakers stay?
SELECT sum(NIGHTS)/sum(VISITS) FROM inbound WHERE PURPOSE='Holiday'
SELECT avg(ALOS) FROM inbound WHERE PURPOSE='Holiday'
--? how many came by boat in 2023
SELECT sum(VISITS_SEA) FROM inbound WHERE YEAR=2023
--? Asia's share of visits in 2024
/*among*/ SELECT sum(VISITS) FILTER(WORLD_REGION='Asia')/sum(VISITS) FROM inbound WHERE YEAR=2024
--? spend per night last year
/*among*/ SELECT sum(EXPENDITURE_EUR)/sum(NIGHTS) FROM inbound WHERE YEAR=2024
--? What percent of spending goes on shopping?
/*among*/ SELECT sum(EXP_SHOPPING_EUR)/sum(EXPENDITURE_EUR) FROM inbound
--? visits per year
SELECT sum(VISITS) FROM inbound GROUP BY YEAR
--? Were visits in 2024 above 2019?
/*among*/ SELECT sum(VISITS) FROM inbound WHERE YEAR IN (2019,2024) GROUP BY YEAR
--? France vs Italy nights in 2024
/*among*/ SELECT sum(NIGHTS) FROM inbound WHERE YEAR=2024 AND COUNTRY_OF_RESIDENCE IN ('France','Italy') GROUP BY COUNTRY_OF_RESIDENCE
--? Top 5 markets by visits last year
SELECT COUNTRY_OF_RESIDENCE FROM inbound WHERE YEAR=2024 GROUP BY 1 ORDER BY sum(VISITS) DESC LIMIT 5
--? Worst year for spending?
/*first*/ SELECT YEAR FROM inbound GROUP BY 1 ORDER BY sum(EXPENDITURE_EUR)
--? How many visitors last year? >> from Canada
SELECT sum(VISITS) FROM inbound WHERE YEAR=2024 AND COUNTRY_OF_RESIDENCE='Canada'
--? spend by country 2024 >> altogether?
SELECT sum(EXPENDITURE_EUR) FROM inbound WHERE YEAR=2024
--? Nights by purpose >> for 2023
SELECT sum(NIGHTS) FROM inbound WHERE YEAR=2023 GROUP BY PURPOSE
--? Which cities do visitors go to?
--? visits from Australia
