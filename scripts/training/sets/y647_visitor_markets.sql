-- today: 2025-02-10
-- weight: 3
CREATE TABLE _m AS SELECT *,n*1000*f*(.6+.8*rnd(c||p,'b'))*if(e='Sea',.12,1) b,c||p||e k FROM (VALUES ('United States','Americas','Yes',410),('Canada','Americas','Yes',120),('Brazil','Americas','No',45),('Mexico','Americas','No',28),('United Kingdom','Europe','Yes',330),('Germany','Europe','Yes',240),('France','Europe','Yes',170),('Italy','Europe','Yes',90),('Spain','Europe','Yes',75),('Netherlands','Europe','Yes',66),('Sweden','Europe','Yes',38),('Switzerland','Europe','Yes',42),('China (excl. HK and Macao)','Asia-Pacific','No',260),('Japan','Asia-Pacific','Yes',110),('Korea, Republic of','Asia-Pacific','Yes',85),('India','Asia-Pacific','No',95),('Australia','Asia-Pacific','Yes',130),('Singapore','Asia-Pacific','Yes',33),('United Arab Emirates','Middle East & Africa','Yes',31),('Saudi Arabia','Middle East & Africa','No',24),('South Africa','Middle East & Africa','No',21)) a(c,r,v,n),(VALUES ('Holiday',1),('Business',.25),('Visiting friends and relatives',.4),('Education',.05),('Conference/Convention',.07)) b(p,f),(VALUES ('Air'),('Sea')) d(e);
CREATE TABLE visitor_arrivals AS SELECT c "Country of Residence",r "Market Region",v "Visa Waiver",p "Main Purpose of Visit",e "Mode of Entry",'Persons' "Unit",round(b*(.85+.1*rnd(k,'17')))::INT "2017",round(b*(.9+.1*rnd(k,'18')))::INT "2018",round(b)::INT "2019",round(b*(.18+.1*rnd(k,'20')))::INT "2020",round(b*(.08+.2*rnd(k,'21')))::INT "2021",round(b*(.45+.3*rnd(k,'22')))::INT "2022",round(b*(.75+.25*rnd(k,'23')))::INT "2023",round(b*(.8+.45*rnd(k,'24')))::INT "2024" FROM _m ORDER BY 2,1,4,5;
--? How many visitors did we get last year?
SELECT sum("2024") FROM visitor_arrivals
--? arrivals from Germany 2023
SELECT sum("2023") FROM visitor_arrivals WHERE "Country of Residence"='Germany'
--? Visitors by purpose in 2024
SELECT sum("2024") FROM visitor_arrivals GROUP BY "Main Purpose of Visit"
--? Business travellers from Japan in 2022
SELECT sum("2022") FROM visitor_arrivals WHERE "Country of Residence"='Japan' AND "Main Purpose of Visit"='Business'
--? 2019 arrivals by region
SELECT sum("2019") FROM visitor_arrivals GROUP BY "Market Region"
--? How many European visitors in 2024?
SELECT sum("2024") FROM visitor_arrivals WHERE "Market Region"='Europe'
--? Which countries have no visa waiver?
SELECT DISTINCT "Country of Residence" FROM visitor_arrivals WHERE "Visa Waiver"='No'
--? conference visitors last year
SELECT sum("2024") FROM visitor_arrivals WHERE "Main Purpose of Visit" LIKE 'Conf%'
--? How many Brits came in 2024?
SELECT sum("2024") FROM visitor_arrivals WHERE "Country of Residence"='United Kingdom'
--? how many people flew in during 2023
SELECT sum("2023") FROM visitor_arrivals WHERE "Mode of Entry"='Air'
--? Where did most of our students come from last year?
/*first*/ SELECT "Country of Residence" FROM visitor_arrivals WHERE "Main Purpose of Visit"='Education' GROUP BY 1 ORDER BY sum("2024") DESC
--? VFR numbers for 2024
SELECT sum("2024") FROM visitor_arrivals WHERE "Main Purpose of Visit" LIKE 'Visiting%'
--? What share of 2024 visitors came from China?
/*among*/ SELECT sum("2024") FILTER("Country of Residence" LIKE 'China%')/sum("2024") FROM visitor_arrivals
--? percent arriving by sea last year
/*among*/ SELECT sum("2024") FILTER("Mode of Entry"='Sea')/sum("2024") FROM visitor_arrivals
--? 2024 arrivals as a percentage of 2019
/*among*/ SELECT sum("2024")/sum("2019") FROM visitor_arrivals
--? Visitors from India year by year
SELECT sum("2017"),sum("2018"),sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024") FROM visitor_arrivals WHERE "Country of Residence"='India'
SELECT sum(v) FROM (UNPIVOT visitor_arrivals ON COLUMNS('^20') INTO NAME y VALUE v) WHERE "Country of Residence"='India' GROUP BY y
--? How much did US arrivals grow from 2023 to 2024?
/*among*/ SELECT sum("2024")-sum("2023") FROM visitor_arrivals WHERE "Country of Residence"='United States'
/*among*/ SELECT sum("2024")/sum("2023")-1 FROM visitor_arrivals WHERE "Country of Residence"='United States'
/*among*/ SELECT sum("2024"),sum("2023") FROM visitor_arrivals WHERE "Country of Residence"='United States'
--? France vs Italy holidaymakers in 2024
/*among*/ SELECT sum("2024") FROM visitor_arrivals WHERE "Country of Residence" IN ('France','Italy') AND "Main Purpose of Visit"='Holiday' GROUP BY "Country of Residence"
--? Our top 5 source countries last year
SELECT "Country of Residence" FROM visitor_arrivals GROUP BY 1 ORDER BY sum("2024") DESC LIMIT 5
--? Which country sent the fewest visitors in 2023?
/*first*/ SELECT "Country of Residence" FROM visitor_arrivals GROUP BY 1 ORDER BY sum("2023")
--? How many visitors did we get last year? >> and in 2020?
SELECT sum("2020") FROM visitor_arrivals
--? arrivals from Germany 2023 >> split by reason for travel
SELECT sum("2023") FROM visitor_arrivals WHERE "Country of Residence"='Germany' GROUP BY "Main Purpose of Visit"
--? Our top 5 source countries last year >> just business trips
SELECT "Country of Residence" FROM visitor_arrivals WHERE "Main Purpose of Visit"='Business' GROUP BY 1 ORDER BY sum("2024") DESC LIMIT 5
--? How much did Australian visitors spend in 2024?
--? How many arrivals did we have in December?
