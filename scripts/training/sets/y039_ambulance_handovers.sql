-- today: 2025-04-02
-- weight: 3
CREATE TABLE handovers AS WITH a AS (SELECT w*20+h i,h, DATE '2023-01-08'+(w*7)::INT d, 1+.25*cos((month(d)-1)*pi()/6) s FROM range(0,117) x(w), range(1,11) y(h)) SELECT d "Week Ending", ['North','North','North','Central','Central','Central','Coast','Coast','Coast','North'][h] "Division", 'RX'||(10+h) "Site Code", ['Ashby General','Kingsmoor Royal','St Brides','Telford Cross','Queen Anne','Hartwell','Seaton Infirmary','Port Ellis','Marlow Bay','Fellside'][h] "Hospital", CASE WHEN h IN (2,5) THEN 'Major Trauma Centre' WHEN h IN (8,10) THEN 'Community' ELSE 'District General' END "Site Type", round([410,780,350,460,860,390,520,140,300,110][h]*(.85+rnd(i,'a')*.2+(s-1)/3))::INT "Ambulance Arrivals", round("Ambulance Arrivals"*(.1+rnd(h,'q')*.12)*s*(.8+rnd(i,'b')*.4))::INT "Delayed 30-60 Mins", round("Ambulance Arrivals"*(.02+rnd(h,'q')*.12)*s*(.6+rnd(i,'c')*.8))::INT "Delayed Over 60 Mins", round(("Ambulance Arrivals"-"Delayed 30-60 Mins"-"Delayed Over 60 Mins")*(.4+rnd(i,'e')*.2))::INT "Handed Over Within 15 Mins", round(14+("Delayed 30-60 Mins"*35+"Delayed Over 60 Mins"*110)/"Ambulance Arrivals",1) "Mean Handover (mins)", round("Delayed 30-60 Mins"*.45+"Delayed Over 60 Mins"*1.7,1) "Crew Hours Lost", round("Ambulance Arrivals"*(.38+rnd(i,'ad')*.14))::INT "Admitted", floor(rnd(i,'dv')**4*5*s)::INT "Diverts", round(84+rnd(i,'oc')*9+(s-1)*18,1) "Bed Occupancy %", 'OPEL '||CASE WHEN "Bed Occupancy %">95 THEN 4 WHEN "Bed Occupancy %">91 THEN 3 WHEN "Bed Occupancy %">86 THEN 2 ELSE 1 END "Escalation Level", CASE WHEN rnd(i,'n')<.03 THEN 'Estimated - system outage' END "Data Note" FROM a ORDER BY d,h;
--? How many ambulance arrivals last month?
SELECT sum("Ambulance Arrivals") FROM handovers WHERE "Week Ending">='2025-03-01'
--? crew hours lost by hospital this year
SELECT sum("Crew Hours Lost") FROM handovers WHERE year("Week Ending")=2025 GROUP BY Hospital
--? Delays over 60 minutes at Queen Anne in 2024
SELECT sum("Delayed Over 60 Mins") FROM handovers WHERE Hospital='Queen Anne' AND year("Week Ending")=2024
--? diverts in January
SELECT sum(Diverts) FROM handovers WHERE strftime("Week Ending",'%Y-%m')='2025-01'
--? What's the average bed occupancy at Hartwell?
SELECT avg("Bed Occupancy %") FROM handovers WHERE Hospital='Hartwell'
--? How many hospitals do we cover?
SELECT count(DISTINCT Hospital) FROM handovers
--? arrivals by division
SELECT sum("Ambulance Arrivals") FROM handovers GROUP BY Division
--? How many weeks was St Brides at OPEL 4?
SELECT count(*) FROM handovers WHERE Hospital='St Brides' AND "Escalation Level"='OPEL 4'
--? patients admitted in the Coast division last year
SELECT sum(Admitted) FROM handovers WHERE Division='Coast' AND year("Week Ending")=2024
--? Average weekly arrivals at Fellside
SELECT avg("Ambulance Arrivals") FROM handovers WHERE Hospital='Fellside'
--? hours lost in the latest week
SELECT sum("Crew Hours Lost") FROM handovers WHERE "Week Ending"='2025-03-30'
--? How long does it take to offload a patient?
SELECT avg("Mean Handover (mins)") FROM handovers
SELECT sum("Mean Handover (mins)"*"Ambulance Arrivals")/sum("Ambulance Arrivals") FROM handovers
--? where are the wards fullest?
/*first*/ SELECT Hospital FROM handovers GROUP BY 1 ORDER BY avg("Bed Occupancy %") DESC
/*first*/ SELECT Hospital FROM handovers ORDER BY "Week Ending" DESC,"Bed Occupancy %" DESC
--? What percent of arrivals are handed over within 15 minutes?
/*among*/ SELECT sum("Handed Over Within 15 Mins")/sum("Ambulance Arrivals") FROM handovers
--? admission rate by site type
SELECT sum(Admitted)/sum("Ambulance Arrivals") FROM handovers GROUP BY "Site Type"
--? Kingsmoor's share of hours lost in 2024
/*among*/ SELECT sum("Crew Hours Lost") FILTER (Hospital='Kingsmoor Royal')/sum("Crew Hours Lost") FROM handovers WHERE year("Week Ending")=2024
--? crew hours lost per arrival
/*among*/ SELECT sum("Crew Hours Lost")/sum("Ambulance Arrivals") FROM handovers
--? Monthly trend in hours lost for 2024
SELECT sum("Crew Hours Lost") FROM handovers WHERE year("Week Ending")=2024 GROUP BY month("Week Ending")
--? Were there more diverts in 2024 than 2023?
/*among*/ SELECT sum(Diverts) FROM handovers WHERE year("Week Ending")<2025 GROUP BY year("Week Ending")
/*among*/ SELECT sum(CASE year("Week Ending") WHEN 2024 THEN Diverts WHEN 2023 THEN -Diverts END) FROM handovers
--? North vs Central mean handover time
/*among*/ SELECT avg("Mean Handover (mins)") FROM handovers WHERE Division<>'Coast' GROUP BY Division
/*among*/ SELECT sum("Mean Handover (mins)"*"Ambulance Arrivals")/sum("Ambulance Arrivals") FROM handovers WHERE Division<>'Coast' GROUP BY Division
--? weekly arrivals at Seaton this year
SELECT "Ambulance Arrivals" FROM handovers WHERE Hospital='Seaton Infirmary' AND year("Week Ending")=2025
--? Which hospital has the slowest handovers?
/*first*/ SELECT Hospital FROM handovers GROUP BY 1 ORDER BY avg("Mean Handover (mins)") DESC
--? Top 3 hospitals for over 60 minute delays
SELECT Hospital FROM handovers GROUP BY 1 ORDER BY sum("Delayed Over 60 Mins") DESC LIMIT 3
--? Which week did we lose the most crew hours?
/*first*/ SELECT "Week Ending" FROM handovers GROUP BY 1 ORDER BY sum("Crew Hours Lost") DESC
--? hospital with fewest arrivals last month
/*first*/ SELECT Hospital FROM handovers WHERE "Week Ending">='2025-03-01' GROUP BY 1 ORDER BY sum("Ambulance Arrivals")
--? How many ambulance arrivals last month? >> and the month before?
SELECT sum("Ambulance Arrivals") FROM handovers WHERE strftime("Week Ending",'%Y-%m')='2025-02'
--? crew hours lost by hospital this year >> what's that in total
SELECT sum("Crew Hours Lost") FROM handovers WHERE year("Week Ending")=2025
--? arrivals by division >> same for diverts
SELECT sum(Diverts) FROM handovers GROUP BY Division
--? What's our average 999 response time?
--? arrivals by hour of day
