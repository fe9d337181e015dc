-- today: 2025-06-02
-- weight: 3
-- offers: false
CREATE TABLE atm_daily AS SELECT DATE '2024-12-01'+d::INT businessDate, 'ATM'||(101+a) terminalId, ['Main Street','Riverside Mall','Central Station','University','Oak Plaza','County Hospital','Westfield Gas','Stadium','Elm Avenue','Harbor Market','Pine Ridge','City Hall'][a+1] locationName, if(a IN (0,4,8,10),'Branch','Offsite') siteType, ['North','South','East'][a%3+1] region, ['NCR','Diebold','NCR','Hyosung'][a%4+1] manufacturer, if(rnd(d*20+a,'o')<.04+.12*rnd(a,'bad'),num(d*20+a,'om',10,480),0) downtimeMinutes, CASE WHEN downtimeMinutes>0 THEN pick(d*20+a,'fr',['Cash out','Card reader','Network','Dispenser jam','Power']) END faultReason, (num(a,'b',50,210)*(.7+.6*rnd(d*20+a,'w'))*if(dayofweek(businessDate)=5,1.4,1))::INT withdrawalCount, withdrawalCount*num(d*20+a,'av',4,7)*20 withdrawalAmount, if(siteType='Branch',num(d*20+a,'dc',5,35),0) depositCount, depositCount*num(d*20+a,'da',150,520) depositAmount, num(d*20+a,'bi',8,50) balanceInquiries, (withdrawalCount*(.1+.3*rnd(a,'fo')))::INT nonCustomerWithdrawals, nonCustomerWithdrawals*3.0 surchargeRevenue, (rnd(d*20+a,'cc')<.06)::INT cardsCaptured, ((d+a)%5=0)::INT replenished, 120000-((d+a)%5)*num(d*20+a,'cl',900,1400)*20 closingCash FROM range(182) x(d), range(12) y(a) ORDER BY d,a;
--? Surcharge revenue last month
SELECT sum(surchargeRevenue) FROM atm_daily WHERE month(businessDate)=5
--? how many withdrawals in April
SELECT sum(withdrawalCount) FROM atm_daily WHERE month(businessDate)=4
--? Downtime by manufacturer
SELECT sum(downtimeMinutes) FROM atm_daily GROUP BY manufacturer
--? How many ATMs do we have?
SELECT count(DISTINCT terminalId) FROM atm_daily
--? deposit amount at Main Street this year
SELECT sum(depositAmount) FROM atm_daily WHERE locationName='Main Street' AND year(businessDate)=2025
--? Amount withdrawn by region
SELECT sum(withdrawalAmount) FROM atm_daily GROUP BY region
--? average daily withdrawals at the Stadium
SELECT avg(withdrawalCount) FROM atm_daily WHERE locationName='Stadium'
SELECT avg(withdrawalAmount) FROM atm_daily WHERE locationName='Stadium'
--? Which machine is out of service the most?
/*first*/ SELECT locationName FROM atm_daily GROUP BY 1 ORDER BY sum(downtimeMinutes) DESC
/*first*/ SELECT terminalId FROM atm_daily GROUP BY 1 ORDER BY sum(downtimeMinutes) DESC
/*first*/ SELECT locationName FROM atm_daily GROUP BY 1 ORDER BY count(faultReason) DESC
--? how many cards got swallowed in March
SELECT sum(cardsCaptured) FROM atm_daily WHERE month(businessDate)=3
--? How much money is sitting in the machines now?
SELECT sum(closingCash) FROM atm_daily WHERE businessDate='2025-05-31'
--? how many refills did we do last month
SELECT sum(replenished) FROM atm_daily WHERE month(businessDate)=5
--? How often did we run out of money?
SELECT count(*) FROM atm_daily WHERE faultReason='Cash out'
/*among*/ SELECT count(*) FILTER(faultReason='Cash out')/count(*) FROM atm_daily
--? What share of withdrawals are by non-customers?
/*among*/ SELECT sum(nonCustomerWithdrawals)/sum(withdrawalCount) FROM atm_daily
--? average amount per withdrawal
/*among*/ SELECT sum(withdrawalAmount)/sum(withdrawalCount) FROM atm_daily
--? What percent of surcharge revenue is offsite?
/*among*/ SELECT sum(surchargeRevenue) FILTER(siteType='Offsite')/sum(surchargeRevenue) FROM atm_daily
--? Surcharge revenue trend by month
SELECT sum(surchargeRevenue) FROM atm_daily GROUP BY month(businessDate)
--? Was downtime worse in May than April?
/*among*/ SELECT sum(downtimeMinutes) FROM atm_daily WHERE month(businessDate) IN (4,5) GROUP BY month(businessDate)
--? balance inquiries north vs south
/*among*/ SELECT sum(balanceInquiries) FROM atm_daily WHERE region<>'East' GROUP BY region
--? Top 3 locations by surcharge revenue
SELECT locationName FROM atm_daily GROUP BY 1 ORDER BY sum(surchargeRevenue) DESC LIMIT 3
--? most common fault
/*first*/ SELECT faultReason FROM atm_daily WHERE faultReason IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? Surcharge revenue last month >> per location
SELECT sum(surchargeRevenue) FROM atm_daily WHERE month(businessDate)=5 GROUP BY locationName
--? how many withdrawals in April >> and February
SELECT sum(withdrawalCount) FROM atm_daily WHERE month(businessDate)=2
--? Top 3 locations by surcharge revenue >> and the bottom 3?
SELECT locationName FROM atm_daily GROUP BY 1 ORDER BY sum(surchargeRevenue) LIMIT 3
--? What did we spend on repairs?
--? busiest hour of the day
