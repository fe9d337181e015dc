-- today: 2025-06-05
-- weight: 3
CREATE TABLE kpis AS SELECT 2023+m//12 AS "Year",strftime(DATE '2023-01-01'+to_months(m::INT),'%b') AS "Month",['Alder Road','Brookside','Cranleigh','Denton','Eastwick','Fairlea'][s] AS Practice,if(s<4,'North','South') AS Region,num(m||Practice,'b',500,700+s*60) AS "Appts Booked",num(m||Practice,'n',12,40+s*5) AS DNAs,"Appts Booked"-DNAs AS Consults,Consults*num(m||Practice,'r',80,110+m) AS Revenue,round(Revenue*(.35+rnd(m||Practice,'w')*.15)) AS "Staff Cost",num(m||Practice,'c',20,80) AS "New Clients",num(m||Practice,'x',0,7) AS Complaints,400+s*70+m*6+num(m||Practice,'p',0,20) AS "Plan Members EOM" FROM range(29) a(m),range(1,7) b(s);
--? Revenue last month
SELECT sum(Revenue) FROM kpis WHERE Year=2025 AND Month='May'
--? consults by practice in 2024
SELECT sum(Consults) FROM kpis WHERE Year=2024 GROUP BY Practice
--? How many new clients this year?
SELECT sum("New Clients") FROM kpis WHERE Year=2025
--? complaints by region
SELECT sum(Complaints) FROM kpis GROUP BY Region
--? Average monthly revenue at Denton
SELECT avg(Revenue) FROM kpis WHERE Practice='Denton'
--? How many plan members do we have?
SELECT sum("Plan Members EOM") FROM kpis WHERE Year=2025 AND Month='May'
--? appointments booked in March 2024
SELECT sum("Appts Booked") FROM kpis WHERE Year=2024 AND Month='Mar'
--? what was the wage bill last year
SELECT sum("Staff Cost") FROM kpis WHERE Year=2024
--? How many no-shows this year?
SELECT sum(DNAs) FROM kpis WHERE Year=2025
--? which surgery brings in the most money
/*first*/ SELECT Practice FROM kpis GROUP BY 1 ORDER BY sum(Revenue) DESC
--? How many animals did Brookside see in 2023?
SELECT sum(Consults) FROM kpis WHERE Year=2023 AND Practice='Brookside'
--? top line for 2024
SELECT sum(Revenue) FROM kpis WHERE Year=2024
--? DNA rate by practice
SELECT sum(DNAs)/sum("Appts Booked") FROM kpis GROUP BY Practice
--? Staff cost as a percent of revenue this year
/*among*/ SELECT sum("Staff Cost")/sum(Revenue) FROM kpis WHERE Year=2025
--? revenue per consult
SELECT sum(Revenue)/sum(Consults) FROM kpis
--? Revenue growth from 2023 to 2024
/*among*/ SELECT sum(Revenue*(Year=2024)::INT)/sum(Revenue*(Year=2023)::INT)-1 FROM kpis
/*among*/ SELECT sum(Revenue*(Year=2024)::INT)-sum(Revenue*(Year=2023)::INT) FROM kpis
/*among*/ SELECT sum(Revenue) FROM kpis WHERE Year<2025 GROUP BY Year
--? plan members by month this year
SELECT sum("Plan Members EOM") FROM kpis WHERE Year=2025 GROUP BY Month
--? North vs South new clients in 2024
/*among*/ SELECT sum("New Clients") FROM kpis WHERE Year=2024 GROUP BY Region
--? Top 3 practices by revenue this year
SELECT Practice FROM kpis WHERE Year=2025 GROUP BY 1 ORDER BY sum(Revenue) DESC LIMIT 3
--? which practice has the fewest consults
/*first*/ SELECT Practice FROM kpis GROUP BY 1 ORDER BY sum(Consults)
--? Revenue last month >> same month last year?
SELECT sum(Revenue) FROM kpis WHERE Year=2024 AND Month='May'
--? How many new clients this year? >> just Eastwick
SELECT sum("New Clients") FROM kpis WHERE Year=2025 AND Practice='Eastwick'
--? complaints by region >> and consults?
SELECT sum(Consults) FROM kpis GROUP BY Region
--? revenue by vet
--? What did we spend on drugs last year?
