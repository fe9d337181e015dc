-- today: 2025-04-14
-- weight: 3
CREATE TABLE providers AS SELECT 'R'||chr(65+i::INT)||num(i,'c',1,9) "Org Code",n||if(i%3=0,' Teaching Hospitals NHS Trust',' NHS Foundation Trust') "Org Name",['North West','Midlands','London','South East','South West'][i%5+1] "Commissioning Region",num(i,'b',380,1500) "G&A Beds",pick(i,'r',['Good','Requires improvement','Outstanding','Inadequate']) "Overall Inspection Rating" FROM (SELECT unnest(l) n,generate_subscripts(l,1) i FROM (SELECT ['Ashbourne','Thameside','Weald','Tamar Valley','Ribble','Trentside','Kingsmead','Southdown','Exmoor','Mersey Bank','Charnwood','Highgate','Medway Vale','Mendip','Pendle'] l));
CREATE TABLE monthly_ae_activity AS SELECT d::DATE "Period","Org Code",round("G&A Beds"*11*1.03**(year(d)-2023)*(.92+.16*rnd("Org Code"||d,'a')))::INT "Attendances - Type 1 Major A&E",round("G&A Beds"*(2+4*rnd("Org Code",'m'))*(.9+.2*rnd("Org Code"||d,'m')))::INT "Attendances - Type 3 Minor Injury Unit","Attendances - Type 1 Major A&E"+"Attendances - Type 3 Minor Injury Unit" "Total Attendances",round("Total Attendances"*(.15+.2*rnd("Org Code",'f')+.04*cos(month(d)*pi()/6)+.04*rnd("Org Code"||d,'f')))::INT "Attendances > 4 hours",round(100-100*"Attendances > 4 hours"/"Total Attendances",1) "Percentage in 4 hours or less",round("Attendances - Type 1 Major A&E"*(.25+.08*rnd("Org Code"||d,'e')))::INT "Emergency Admissions",round("Attendances > 4 hours"*.14*rnd("Org Code"||d,'t'))::INT "Patients >12 hrs from decision to admit",round(400-3*"Percentage in 4 hours or less"+20*rnd("Org Code"||d,'w'))::INT "Median Time in Dept (mins)",round("Total Attendances"*(.02+.04*rnd("Org Code"||d,'l')))::INT "Left Before Being Seen",round("Attendances - Type 1 Major A&E"*(.24+.06*rnd("Org Code"||d,'b')))::INT "Ambulance Arrivals",round("Ambulance Arrivals"*.2*rnd("Org Code"||d,'h'))::INT "Handover Delays >60 mins" FROM providers,generate_series(DATE '2022-01-01',DATE '2025-03-01',INTERVAL 1 MONTH) t(d) ORDER BY 1,2;
--? How many attendances were there last month?
SELECT sum("Total Attendances") FROM monthly_ae_activity WHERE Period='2025-03-01'
--? admissions by region in 2024
SELECT sum("Emergency Admissions") FROM monthly_ae_activity JOIN providers USING("Org Code") WHERE year(Period)=2024 GROUP BY "Commissioning Region"
--? 12 hour waits at Ribble this year
SELECT sum("Patients >12 hrs from decision to admit") FROM monthly_ae_activity JOIN providers USING("Org Code") WHERE year(Period)=2025 AND "Org Name" LIKE 'Ribble%'
--? How many beds does London have?
SELECT sum("G&A Beds") FROM providers WHERE "Commissioning Region"='London'
--? Ambulances arriving in January
SELECT sum("Ambulance Arrivals") FROM monthly_ae_activity WHERE Period='2025-01-01'
--? Which trusts are rated good?
SELECT "Org Name" FROM providers WHERE "Overall Inspection Rating"='Good'
--? minor injuries visits last year
SELECT sum("Attendances - Type 3 Minor Injury Unit") FROM monthly_ae_activity WHERE year(Period)=2024
--? Mendip four-hour performance in February
SELECT "Percentage in 4 hours or less" FROM monthly_ae_activity JOIN providers USING("Org Code") WHERE Period='2025-02-01' AND "Org Name" LIKE 'Mendip%'
--? How many people gave up and went home last month?
SELECT sum("Left Before Being Seen") FROM monthly_ae_activity WHERE Period='2025-03-01'
--? how long were people stuck at Highgate in March
SELECT "Median Time in Dept (mins)" FROM monthly_ae_activity JOIN providers USING("Org Code") WHERE Period='2025-03-01' AND "Org Name" LIKE 'Highgate%'
--? Which hospital was busiest last year?
/*first*/ SELECT "Org Name" FROM monthly_ae_activity JOIN providers USING("Org Code") WHERE year(Period)=2024 GROUP BY 1 ORDER BY sum("Total Attendances") DESC
--? How many four-hour breaches have we had this year?
SELECT sum("Attendances > 4 hours") FROM monthly_ae_activity WHERE year(Period)=2025
--? What share of patients waited over 4 hours in 2024?
/*among*/ SELECT sum("Attendances > 4 hours")/sum("Total Attendances") FROM monthly_ae_activity WHERE year(Period)=2024
--? percent of ambulances delayed over an hour last month
/*among*/ SELECT sum("Handover Delays >60 mins")/sum("Ambulance Arrivals") FROM monthly_ae_activity WHERE Period='2025-03-01'
--? Admissions per attendance by region
SELECT sum("Emergency Admissions")/sum("Total Attendances") FROM monthly_ae_activity JOIN providers USING("Org Code") GROUP BY "Commissioning Region"
--? Monthly attendances in 2024
SELECT sum("Total Attendances") FROM monthly_ae_activity WHERE year(Period)=2024 GROUP BY Period
--? Were admissions higher in 2024 than 2023?
/*among*/ SELECT sum("Emergency Admissions") FROM monthly_ae_activity WHERE year(Period) IN (2023,2024) GROUP BY year(Period)
/*among*/ SELECT sum("Emergency Admissions") FILTER(year(Period)=2024)-sum("Emergency Admissions") FILTER(year(Period)=2023) FROM monthly_ae_activity
--? Midlands vs North West handover delays this year
/*among*/ SELECT sum("Handover Delays >60 mins") FROM monthly_ae_activity JOIN providers USING("Org Code") WHERE year(Period)=2025 AND "Commissioning Region" IN ('Midlands','North West') GROUP BY "Commissioning Region"
--? Worst 3 trusts for 12 hour waits in 2024
SELECT "Org Name" FROM monthly_ae_activity JOIN providers USING("Org Code") WHERE year(Period)=2024 GROUP BY 1 ORDER BY sum("Patients >12 hrs from decision to admit") DESC LIMIT 3
--? Who did best on the 4 hour target last month?
/*first*/ SELECT "Org Name" FROM monthly_ae_activity JOIN providers USING("Org Code") WHERE Period='2025-03-01' ORDER BY "Percentage in 4 hours or less" DESC
--? How many attendances were there last month? >> by trust
SELECT "Total Attendances" FROM monthly_ae_activity WHERE Period='2025-03-01'
--? 12 hour waits at Ribble this year >> and Pendle?
SELECT sum("Patients >12 hrs from decision to admit") FROM monthly_ae_activity JOIN providers USING("Org Code") WHERE year(Period)=2025 AND "Org Name" LIKE 'Pendle%'
--? Ambulances arriving in January >> just the South West
SELECT sum("Ambulance Arrivals") FROM monthly_ae_activity JOIN providers USING("Org Code") WHERE Period='2025-01-01' AND "Commissioning Region"='South West'
--? How many children came to A&E last month?
--? Which day of the week is busiest?
