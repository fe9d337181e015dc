-- today: 2025-12-02
-- weight: 3
-- offers: false
CREATE TABLE daily_flash AS SELECT DATE '2024-01-01'+k::INT AS BUSINESS_DATE, dayname(BUSINESS_DATE) AS DOW, ['Harbour Grand','Airport Inn','Old Town Suites'][h] AS HOTEL, [210,140,72][h] AS RMS_AVAIL, floor(RMS_AVAIL*(.52+.03*h+.2*sin(pi()*dayofyear(BUSINESS_DATE)/366)+rnd(k*9+h,'o')*.18))::INT AS RMS_SOLD, round(RMS_SOLD/RMS_AVAIL*100,1) AS OCC_PCT, round([185,105,150][h]*(.85+rnd(k*9+h,'r')*.25+(isodow(BUSINESS_DATE) IN(5,6))::INT*.15+k/9000),2) AS ADR, round(RMS_SOLD*ADR,2) AS ROOM_REV, round(ROOM_REV/RMS_AVAIL,2) AS REVPAR, round(RMS_SOLD*(18+rnd(k*9+h,'f')*35),2) AS FB_REV, round(RMS_SOLD*rnd(k*9+h,'x')*12,2) AS OTHER_REV, round(ROOM_REV+FB_REV+OTHER_REV,2) AS TOTAL_REV, floor(RMS_SOLD*(.3+rnd(k*9+h,'a')*.25))::INT AS ARRIVALS, num(k*9+h,'n',0,5) AS NO_SHOWS, num(k*9+h,'c',0,14) AS CANCELLATIONS, floor(RMS_SOLD*rnd(k*9+h,'g')*.35)::INT AS GROUP_RMS FROM range(0,700) t(k),range(1,4) u(h);
--? Total revenue last month
SELECT sum(TOTAL_REV) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-11'
--? Total revenue last month >> by hotel
SELECT sum(TOTAL_REV) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-11' GROUP BY HOTEL
--? Rooms sold at Airport Inn this year
SELECT sum(RMS_SOLD) FROM daily_flash WHERE HOTEL='Airport Inn' AND year(BUSINESS_DATE)=2025
--? Rooms sold at Airport Inn this year >> and in 2024
SELECT sum(RMS_SOLD) FROM daily_flash WHERE HOTEL='Airport Inn' AND year(BUSINESS_DATE)=2024
--? ADR in August
SELECT sum(ROOM_REV)/sum(RMS_SOLD) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-08'
SELECT avg(ADR) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-08'
--? no shows by hotel this year
SELECT sum(NO_SHOWS) FROM daily_flash WHERE year(BUSINESS_DATE)=2025 GROUP BY HOTEL
--? Room revenue for 2024
SELECT sum(ROOM_REV) FROM daily_flash WHERE year(BUSINESS_DATE)=2024
--? RevPAR at Harbour Grand last month
SELECT avg(REVPAR) FROM daily_flash WHERE HOTEL='Harbour Grand' AND strftime(BUSINESS_DATE,'%Y-%m')='2025-11'
--? How many cancellations in October?
SELECT sum(CANCELLATIONS) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-10'
--? arrivals on 14 November 2025
SELECT sum(ARRIVALS) FROM daily_flash WHERE BUSINESS_DATE='2025-11-14'
--? Group rooms sold in Q3 this year
SELECT sum(GROUP_RMS) FROM daily_flash WHERE (year(BUSINESS_DATE)=2025 AND quarter(BUSINESS_DATE)=3)
--? average ADR by day of week
SELECT sum(ROOM_REV)/sum(RMS_SOLD) FROM daily_flash GROUP BY DOW
SELECT avg(ADR) FROM daily_flash GROUP BY DOW
--? How many nights was Old Town Suites above 90% occupancy?
SELECT count(*) FROM daily_flash WHERE HOTEL='Old Town Suites' AND OCC_PCT>90
--? How full were we last month?
SELECT sum(RMS_SOLD)/sum(RMS_AVAIL) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-11'
SELECT avg(OCC_PCT) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-11'
--? What did food and drink bring in this year?
SELECT sum(FB_REV) FROM daily_flash WHERE year(BUSINESS_DATE)=2025
--? Occupancy by hotel this year
SELECT sum(RMS_SOLD)/sum(RMS_AVAIL) FROM daily_flash WHERE year(BUSINESS_DATE)=2025 GROUP BY HOTEL
SELECT avg(OCC_PCT) FROM daily_flash WHERE year(BUSINESS_DATE)=2025 GROUP BY HOTEL
--? What share of revenue comes from rooms?
/*among*/ SELECT sum(ROOM_REV)/sum(TOTAL_REV) FROM daily_flash
--? group rooms as a percent of rooms sold
/*among*/ SELECT sum(GROUP_RMS)/sum(RMS_SOLD) FROM daily_flash
--? Harbour Grand's share of total revenue in 2025
/*among*/ SELECT sum(TOTAL_REV) FILTER (WHERE HOTEL='Harbour Grand')/sum(TOTAL_REV) FROM daily_flash WHERE year(BUSINESS_DATE)=2025
--? Monthly room revenue this year
SELECT sum(ROOM_REV) FROM daily_flash WHERE year(BUSINESS_DATE)=2025 GROUP BY date_trunc('month',BUSINESS_DATE)
--? November revenue vs November last year
/*among*/ SELECT (SELECT sum(TOTAL_REV) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-11'), (SELECT sum(TOTAL_REV) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2024-11')
/*among*/ SELECT (SELECT sum(TOTAL_REV) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-11')-(SELECT sum(TOTAL_REV) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2024-11')
/*among*/ SELECT (SELECT sum(TOTAL_REV) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-11')/(SELECT sum(TOTAL_REV) FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2024-11')-1
--? Is ADR higher on Saturdays than Mondays?
/*among*/ SELECT (SELECT sum(ROOM_REV)/sum(RMS_SOLD) FROM daily_flash WHERE DOW='Saturday'), (SELECT sum(ROOM_REV)/sum(RMS_SOLD) FROM daily_flash WHERE DOW='Monday')
/*among*/ SELECT (SELECT sum(ROOM_REV)/sum(RMS_SOLD) FROM daily_flash WHERE DOW='Saturday')-(SELECT sum(ROOM_REV)/sum(RMS_SOLD) FROM daily_flash WHERE DOW='Monday')
/*among*/ SELECT (SELECT avg(ADR) FROM daily_flash WHERE DOW='Saturday'), (SELECT avg(ADR) FROM daily_flash WHERE DOW='Monday')
/*among*/ SELECT (SELECT avg(ADR) FROM daily_flash WHERE DOW='Saturday')-(SELECT avg(ADR) FROM daily_flash WHERE DOW='Monday')
--? occupancy trend by quarter
SELECT sum(RMS_SOLD)/sum(RMS_AVAIL) FROM daily_flash GROUP BY date_trunc('quarter',BUSINESS_DATE)
SELECT avg(OCC_PCT) FROM daily_flash GROUP BY date_trunc('quarter',BUSINESS_DATE)
--? Which hotel has the best RevPAR?
/*first*/ SELECT HOTEL FROM daily_flash GROUP BY HOTEL ORDER BY avg(REVPAR) DESC NULLS LAST
--? Which hotel has the best RevPAR? >> and the worst?
/*first*/ SELECT HOTEL FROM daily_flash GROUP BY HOTEL ORDER BY avg(REVPAR) ASC NULLS LAST
--? Top 5 dates by total revenue
SELECT BUSINESS_DATE FROM daily_flash GROUP BY BUSINESS_DATE ORDER BY sum(TOTAL_REV) DESC NULLS LAST LIMIT 5
--? Which day of the week has most cancellations?
/*first*/ SELECT DOW FROM daily_flash GROUP BY DOW ORDER BY sum(CANCELLATIONS) DESC NULLS LAST
--? Which hotel had the most arrivals last month?
/*first*/ SELECT HOTEL FROM daily_flash WHERE strftime(BUSINESS_DATE,'%Y-%m')='2025-11' GROUP BY HOTEL ORDER BY sum(ARRIVALS) DESC NULLS LAST
--? guest review score by hotel
--? What was our profit last month?
