-- today: 2025-11-03
-- weight: 3
CREATE TABLE COMMODITIES AS FROM (VALUES ('YC','Corn',15.0,4.35),('SB','Soybeans',13.0,10.4),('HRW','Wheat',13.5,5.6),('GS','Sorghum',14.0,3.9)) t(COMM_CD,COMMODITY,STD_MOISTURE,BASE_PRICE);
CREATE TABLE GROWERS AS SELECT 'G'||(301+i) AS GROWER_NO,['Becker','Dahl','Engstrom','Hruska','Janzen','Keller','Novak','Olson'][i%8+1]||' '||['Farms','Ranch','Brothers'][i//8+1] AS GROWER_NAME,pick(i,'c',['Saline','Ottawa','Dickinson','Lincoln']) AS COUNTY,CASE WHEN rnd(i,'m')<0.7 THEN 'Y' ELSE 'N' END AS COOP_MEMBER FROM range(24) t(i);
CREATE TABLE ELEVATORS AS FROM (VALUES ('E1','Bennington',900000),('E2','Solomon',650000),('E3','Gypsum',400000)) t(LOC_CD,ELEVATOR,CAPACITY_BU);
CREATE TABLE _t AS SELECT i,pick(i,'c',['YC','HRW','SB','GS']) AS c FROM range(2600) t(i);
CREATE TABLE SCALE_TICKETS AS SELECT 880000+i AS TICKET_NO,make_date(num(i,'y',2023,2025),CASE WHEN c='HRW' THEN 6 ELSE 9 END,1)+num(i,'d',0,60)::INT AS TICKET_DT,'G'||(301+floor(rnd(i,'g')**1.3*24)::INT) AS GROWER_NO,pick(i,'l',['E1','E2','E3']) AS LOC_CD,c AS COMM_CD,num(i,'w',55000,84000) AS GROSS_LB,num(i,'t',24000,28000) AS TARE_LB,round((GROSS_LB-TARE_LB)/CASE WHEN c IN ('YC','GS') THEN 56 ELSE 60 END,1) AS NET_BU,round(STD_MOISTURE-2+rnd(i,'m')*5,1) AS MOISTURE_PCT,round(BASE_PRICE*(0.9+rnd(i,'p')*0.2),2) AS PRICE_PER_BU,round(greatest(MOISTURE_PCT-STD_MOISTURE,0)*0.04*NET_BU,2) AS DRYING_CHG,round(NET_BU*PRICE_PER_BU-DRYING_CHG,2) AS SETTLEMENT_AMT,CASE WHEN TICKET_DT>'2025-09-15' AND rnd(i,'s')<0.4 THEN 'UNPAID' ELSE 'PAID' END AS PAY_STATUS FROM _t JOIN COMMODITIES ON c=COMM_CD ORDER BY i;
--? Bushels by commodity this year
SELECT sum(NET_BU) FROM SCALE_TICKETS WHERE year(TICKET_DT)=2025 GROUP BY COMM_CD
--? How many tickets last month?
SELECT count(*) FROM SCALE_TICKETS WHERE TICKET_DT>='2025-10-01'
--? average moisture on corn
SELECT avg(MOISTURE_PCT) FROM SCALE_TICKETS WHERE COMM_CD='YC'
--? Total drying charges in 2024
SELECT sum(DRYING_CHG) FROM SCALE_TICKETS WHERE year(TICKET_DT)=2024
--? How many bushels of wheat did Solomon take?
SELECT sum(NET_BU) FROM SCALE_TICKETS WHERE COMM_CD='HRW' AND LOC_CD='E2'
--? growers by county
SELECT count(*) FROM GROWERS GROUP BY COUNTY
--? Average soybean price this year
SELECT avg(PRICE_PER_BU) FROM SCALE_TICKETS WHERE COMM_CD='SB' AND year(TICKET_DT)=2025
SELECT sum(PRICE_PER_BU*NET_BU)/sum(NET_BU) FROM SCALE_TICKETS WHERE COMM_CD='SB' AND year(TICKET_DT)=2025
--? What do we still owe farmers?
SELECT sum(SETTLEMENT_AMT) FROM SCALE_TICKETS WHERE PAY_STATUS='UNPAID'
--? how many loads did Dahl Farms haul in
SELECT count(*) FROM SCALE_TICKETS JOIN GROWERS USING(GROWER_NO) WHERE GROWER_NAME='Dahl Farms'
--? Who brings in the wettest corn?
/*first*/ SELECT GROWER_NAME FROM SCALE_TICKETS JOIN GROWERS USING(GROWER_NO) WHERE COMM_CD='YC' GROUP BY 1 ORDER BY avg(MOISTURE_PCT) DESC
--? What did we spend on beans in 2024?
SELECT sum(SETTLEMENT_AMT) FROM SCALE_TICKETS WHERE COMM_CD='SB' AND year(TICKET_DT)=2024
--? how much can we store altogether
SELECT sum(CAPACITY_BU) FROM ELEVATORS
--? What share of bushels comes from co-op members?
/*among*/ SELECT sum(NET_BU) FILTER(COOP_MEMBER='Y')/sum(NET_BU) FROM SCALE_TICKETS JOIN GROWERS USING(GROWER_NO)
--? percent of this year's tickets unpaid
/*among*/ SELECT avg((PAY_STATUS='UNPAID')::INT) FROM SCALE_TICKETS WHERE year(TICKET_DT)=2025
--? Drying charge per bushel
SELECT sum(DRYING_CHG)/sum(NET_BU) FROM SCALE_TICKETS
--? wheat bushels by year
SELECT sum(NET_BU) FROM SCALE_TICKETS WHERE COMM_CD='HRW' GROUP BY year(TICKET_DT)
--? Did we take more corn this year than last?
/*among*/ SELECT sum(NET_BU) FROM SCALE_TICKETS WHERE COMM_CD='YC' AND year(TICKET_DT)>2023 GROUP BY year(TICKET_DT)
--? Bennington vs Gypsum bushels
/*among*/ SELECT sum(NET_BU) FROM SCALE_TICKETS WHERE LOC_CD<>'E2' GROUP BY LOC_CD
--? Top 5 growers by bushels
SELECT GROWER_NAME,sum(NET_BU) FROM SCALE_TICKETS JOIN GROWERS USING(GROWER_NO) GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which county delivers the most sorghum?
/*first*/ SELECT COUNTY FROM SCALE_TICKETS JOIN GROWERS USING(GROWER_NO) WHERE COMM_CD='GS' GROUP BY 1 ORDER BY sum(NET_BU) DESC
--? Top 5 growers by bushels >> wheat only
SELECT GROWER_NAME,sum(NET_BU) FROM SCALE_TICKETS JOIN GROWERS USING(GROWER_NO) WHERE COMM_CD='HRW' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? average moisture on corn >> by elevator
SELECT avg(MOISTURE_PCT) FROM SCALE_TICKETS WHERE COMM_CD='YC' GROUP BY LOC_CD
--? Bushels by commodity this year >> what's the total?
SELECT sum(NET_BU) FROM SCALE_TICKETS WHERE year(TICKET_DT)=2025
--? Corn yield per acre
--? average protein on wheat
