-- today: 2024-05-06
-- weight: 3
-- offers: false
CREATE TABLE library_services AS SELECT 'LS'||(10+g) AS service_id,['Albury','Ballarat','Bendigo','Cairns','Dubbo','Geelong','Gympie','Horsham','Ipswich','Lismore','Logan','Mackay','Mildura','Newcastle','Noosa','Orange','Penrith','Sale','Tamworth','Townsville','Wagga Wagga','Wodonga'][g] AS service_name,if(g IN(1,5,10,14,16,17,19,21),'New South Wales',if(g IN(2,3,6,8,13,18,22),'Victoria','Queensland')) AS state,if(g IN(6,9,11,14,17),'Metropolitan','Regional') AS classification,num(g,'b',1,12) AS branch_count,if(rnd(g,'f')<.55,'Yes','No') AS charges_overdue_fines FROM range(1,23) t(g);
CREATE TABLE annual_returns AS SELECT 'LS'||(10+g) AS service_id,y AS reporting_year,round(num(g,'b',25000,300000)*(1+(y-2014)*.01))::INT AS population_served,round(population_served*(.18+rnd(g,'a')*.2+rnd(y*30+g,'a')*.03))::INT AS active_borrowers,round(active_borrowers*(10+rnd(y*30+g,'v')*4)*if(y IN(2020,2021),.5,1))::INT AS physical_visits,round(active_borrowers*(20-(y-2014)*.6+rnd(y*30+g,'p')*3))::INT AS loans_print,round(active_borrowers*(1+(y-2014)*.6+rnd(y*30+g,'e')))::INT AS loans_ebook,loans_print+loans_ebook AS loans_total,round(population_served*(.003+rnd(y*30+g,'h')*.004))::INT AS programs_held,programs_held*num(y*30+g,'t',12,26) AS program_attendance,round(population_served/num(y*30+g,'s',2800,3600),1) AS staff_fte,round(staff_fte*(72000+(y-2014)*2100))::INT AS expenditure_staff,population_served*num(y*30+g,'c',4,8) AS expenditure_collections,expenditure_staff+expenditure_collections+population_served*num(y*30+g,'x',8,14) AS expenditure_total FROM range(2014,2024) a(y),range(1,23) b(g);
--? Total visits in 2023
SELECT sum(physical_visits) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023
--? How many ebook loans last year?
SELECT sum(loans_ebook) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023
--? Loans by state in 2023
SELECT sum(loans_total) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 GROUP BY state
--? How much did Geelong spend in 2022?
SELECT expenditure_total FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2022 AND service_name='Geelong'
--? How many branches are there in Victoria?
SELECT sum(branch_count) FROM library_services WHERE state='Victoria'
--? active borrowers in Cairns
SELECT active_borrowers FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 AND service_name='Cairns'
--? Which services charge overdue fines?
SELECT service_name FROM library_services WHERE charges_overdue_fines='Yes'
--? Staff by state in 2023
SELECT sum(staff_fte) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 GROUP BY state
--? programs held in Queensland in 2019
SELECT sum(programs_held) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2019 AND state='Queensland'
--? Average expenditure per service in 2023
SELECT avg(expenditure_total) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023
--? Program attendance at regional libraries last year
SELECT sum(program_attendance) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 AND classification='Regional'
--? What was the wage bill in 2023?
SELECT sum(expenditure_staff) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023
--? How many people came through the doors in Dubbo last year?
SELECT physical_visits FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 AND service_name='Dubbo'
--? What share of loans were ebooks in 2023?
/*among*/ SELECT sum(loans_ebook)/sum(loans_total) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023
--? Spending per head by state in 2023
SELECT sum(expenditure_total)/sum(population_served) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 GROUP BY state
--? cost per visit in 2023
SELECT sum(expenditure_total)/sum(physical_visits) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023
--? What percent of the population were active borrowers last year?
/*among*/ SELECT sum(active_borrowers)/sum(population_served) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023
--? Ebook loans by year
SELECT sum(loans_ebook) FROM annual_returns JOIN library_services USING(service_id) GROUP BY reporting_year
--? Visits in 2023 compared with 2019
/*among*/ SELECT sum(physical_visits) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year IN(2019,2023) GROUP BY reporting_year
/*among*/ SELECT sum(physical_visits) FILTER(reporting_year=2023)/sum(physical_visits) FILTER(reporting_year=2019)-1 FROM annual_returns JOIN library_services USING(service_id)
--? Did Ballarat lend more than Bendigo in 2023?
/*among*/ SELECT loans_total FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 AND service_name IN('Ballarat','Bendigo')
--? change in print loans from 2014 to 2023
/*among*/ SELECT sum(loans_print) FILTER(reporting_year=2023)-sum(loans_print) FILTER(reporting_year=2014) FROM annual_returns JOIN library_services USING(service_id)
/*among*/ SELECT sum(loans_print) FILTER(reporting_year=2023)/sum(loans_print) FILTER(reporting_year=2014)-1 FROM annual_returns JOIN library_services USING(service_id)
--? Top 5 services by visits in 2023
SELECT service_name FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 ORDER BY physical_visits DESC LIMIT 5
--? Which service had the most loans per capita in 2023?
/*first*/ SELECT service_name FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 ORDER BY loans_total/population_served DESC
--? Which year had the fewest visits?
/*first*/ SELECT reporting_year FROM annual_returns JOIN library_services USING(service_id) GROUP BY 1 ORDER BY sum(physical_visits)
--? Who spent least on collections last year?
/*first*/ SELECT service_name FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 ORDER BY expenditure_collections
--? Total visits in 2023 >> metropolitan only
SELECT sum(physical_visits) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023 AND classification='Metropolitan'
--? How many ebook loans last year? >> and print?
SELECT sum(loans_print) FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2023
--? How much did Geelong spend in 2022? >> what about Logan
SELECT expenditure_total FROM annual_returns JOIN library_services USING(service_id) WHERE reporting_year=2022 AND service_name='Logan'
--? What was the most borrowed book?
--? How much did we collect in fines?
